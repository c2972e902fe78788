solution: solution
title: Rock, paper, scissors on the stairs
inputs:
  your throw: ["r", "p", "s", "r", "p", "s", "R", "P", "S", "x"]
