solution: solution
title: The computer guesses
inputs:
  too low or correct: ["h", "h", "h", "l", "l", "l", "c", "x"]
optional: ["Think of a number"]
