solution: solution
title: Guess the number, your range
inputs:
  upper bound: ["5", "10", "12", "20"]
  Your guess: ["{1..20}"]
  Play again: ["y", "n", "n"]
optional: ["Thanks for playing"]
