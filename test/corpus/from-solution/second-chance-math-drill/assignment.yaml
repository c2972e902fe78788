solution: solution
title: Second-chance math drill
inputs:
  choose an operation: ["1", "2", "1", "2", "0", "3"]
  how many problems: ["{1..5}", "{1..5}", "5", "0", "6"]
  what is: ["{0..9}", "{0..18}"]
  second attempt: ["{0..9}", "{0..18}"]
optional: ["Welcome to the math drill", "Keep practicing"]
