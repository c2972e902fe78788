solution: solution
title: Battleship
inputs:
  row and column: ["{1..4} {1..4}", "{1..4} {2..3}", "{2..3} {1..4}", "{0..5} {0..5}"]
optional: ["Welcome to Battleship"]
