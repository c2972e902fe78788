solution: solution
title: Diner bill with tax and tip
inputs:
  meal price: ["{5.00..150.00}", "42.80", "20", "100.00"]
  tip percent: ["{1..30}", "0", "15", "18"]
optional: ["Thank you"]
