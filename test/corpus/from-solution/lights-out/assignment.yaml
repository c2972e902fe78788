solution: solution
title: Lights out
inputs:
  row and column: ["{1..3} {1..3}", "{1..3} {1..3}", "{1..3} {1..3}", "{1..3} {1..3}", "{0..4} {0..4}"]
