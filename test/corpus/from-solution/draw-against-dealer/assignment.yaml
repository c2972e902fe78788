solution: solution
title: High card
inputs:
  play again: ["y", "y", "y", "y", "y", "Y", "n", "N"]
