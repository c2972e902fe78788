solution: solution
title: Guess the word
inputs:
  your guess: ["tiger", "turtle", "mango", "banana", "piano", "trumpet", "Tiger", "MANGO", "Piano", "house"]
  play again: ["y", "n"]
optional: ["Welcome to Guess the Word", "Thanks for playing"]
