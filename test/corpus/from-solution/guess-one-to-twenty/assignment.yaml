solution: solution
title: Guess my number
inputs:
  take a guess: ["{1..20}", "{1..20}", "{1..20}", "{1..20}", "{1..20}", "0", "21"]
optional: ["I am thinking of a number from 1 to 20"]
