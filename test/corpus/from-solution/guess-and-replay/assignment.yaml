solution: solution
title: Guess and replay
inputs:
  your guess: ["{1..100}"]
  play again: ["y", "n"]
optional: ["Welcome to", "I am thinking of", "Thanks for playing"]
