solution: solution
title: Row sums, column sums and the transpose
inputs:
  number of rows: ["{2..4}"]
  number of columns: ["{2..4}"]
  entry at: ["{-99..99}"]
