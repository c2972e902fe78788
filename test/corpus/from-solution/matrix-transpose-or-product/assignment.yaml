solution: solution
title: Transpose or multiply
inputs:
  rows of a: ["{1..3}", "2", "3"]
  columns of a: ["{1..3}", "2"]
  a entry: ["{-20..20}", "{0..9}"]
  operation: ["1", "2", "5"]
  rows of b: ["{1..3}", "2"]
  columns of b: ["{1..3}"]
  b entry: ["{-20..20}", "{0..9}"]
optional: ["Matrix Workshop"]
