solution: solution
title: Number guess
inputs:
  your guess: ["{1..100}"]
  play again: ["y", "n"]
optional: ["Thanks for playing"]
