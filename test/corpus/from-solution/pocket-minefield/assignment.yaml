solution: solution
title: Pocket Minefield
inputs:
  row and column: ["{1..4} {1..4}", "1 1", "4 4", "0 2", "3 5"]
optional: ["Welcome to Pocket Minefield", "Thanks for playing"]
