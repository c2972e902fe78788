solution: solution
title: Matching pennies
inputs:
  tails or quit: ["H", "T", "h", "t", "H", "T", "h", "t", "x", "Q", "q"]
