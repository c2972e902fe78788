solution: solution
title: Tic-tac-toe for two players
inputs:
  enter row: ["{1..3}", "{1..3}", "{1..3}", "{1..3}", "{0..4}"]
  enter column: ["{1..3}", "{1..3}", "{1..3}", "{1..3}", "{0..4}"]
