solution: solution
title: Transposing a table
inputs:
  how many rows: ["{1..4}", "1"]
  values for row: ["{0..9} {0..9} {0..9}", "{10..99} {10..99} {10..99}", "{1..50} -5 {1..50}", "-8 -3 -12", "-20 -41 -7"]
optional: ["Transposed"]
