solution: solution
title: Guess the number, with a best score
inputs:
  Your guess: ["{1..30}"]
  Play again: ["y", "n"]
optional: ["I am thinking of a number"]
