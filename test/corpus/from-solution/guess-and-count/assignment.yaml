solution: solution
title: Guess and count
inputs:
  your guess: ["{1..30}"]
optional: ["I am thinking of a number"]
