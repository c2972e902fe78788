solution: solution
title: No repeats
inputs:
  roll or bank: ["r", "r", "R", "b", "b", "B"]
