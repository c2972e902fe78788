solution: solution
title: Split the bill
inputs:
  meal price: ["{8.00..250.00}", "{10..200}"]
  tip percent: ["{0..30}", "10", "15", "18", "20"]
  number of diners: ["{1..10}", "{1..10}", "6", "0", "-1"]
tolerance: 0.01
