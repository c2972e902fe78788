solution: solution
title: Red or Black
inputs:
  red or black: ["r", "b", "r", "b", "r", "b", "x"]
optional: ["Welcome to Red or Black", "Round"]
