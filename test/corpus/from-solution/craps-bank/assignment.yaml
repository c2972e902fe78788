solution: solution
title: Craps
inputs:
  your wager: ["{1..40}", "{1..40}", "{0..150}", "50", "100"]
  play again: ["y", "y", "n"]
optional: ["Welcome to craps"]
