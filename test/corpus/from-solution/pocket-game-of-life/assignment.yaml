solution: solution
title: Pocket Game of Life
inputs:
  how many starting cells: ["{5..15}", "{8..12}", "{1..4}", "0"]
  row and column: ["{1..5} {1..6}", "{2..4} {2..4}"]
  generations to run: ["{1..4}"]
optional: ["Pocket Life"]
