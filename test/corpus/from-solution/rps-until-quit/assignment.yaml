solution: solution
title: Rock, paper, scissors until you quit
inputs:
  Your move: ["r", "p", "s", "r", "p", "s", "R", "P", "S", "x", "q", "Q"]
optional: ["Thanks for playing"]
