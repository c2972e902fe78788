solution: solution
title: Rainfall statistics
inputs:
  How many months: ["{3..8}"]
  Rainfall for month: ["{0.00..9.00}", "{0.00..9.00}", "{0.00..9.00}", "{0..5}", "2", "-1.5"]
