solution: solution
title: Guessing game
inputs:
  your guess: ["{1..100}"]
  play again: ["y", "n"]
optional: ["Welcome to the guessing game", "I'm thinking of a number", "Overall results", "Thanks for playing"]
