solution: solution
title: The fullest row and column
inputs:
  number of rows: ["{2..8}", "2", "8"]
  number of columns: ["{2..8}", "2", "8"]
optional: ["The matrix"]
