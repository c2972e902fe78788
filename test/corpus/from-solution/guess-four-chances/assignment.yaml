solution: solution
title: Four chances
inputs:
  guess a number: ["{1..15}", "{1..15}", "{1..15}", "{0..18}"]
  play again: ["y", "y", "n"]
