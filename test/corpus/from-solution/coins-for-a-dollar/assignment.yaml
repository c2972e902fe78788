solution: solution
title: Coins for a dollar
inputs:
  play again: ["y", "y", "n"]
