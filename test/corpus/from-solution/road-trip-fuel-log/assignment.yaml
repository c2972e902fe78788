solution: solution
title: Road trip fuel log
inputs:
  number of legs: ["{1..6}", "0", "9"]
  price per gallon: ["{2.50..4.99}"]
  miles driven: ["{60..360}", "200", "300"]
  gallons used: ["{3.00..12.00}", "10", "0", "-2.5"]
optional: ["Road Trip Fuel Log", "Drive safely"]
