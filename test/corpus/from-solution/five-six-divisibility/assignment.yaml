solution: solution
title: Divisible by 5 and 6
inputs:
  an integer: ["{1..200}", "30", "90", "10", "25", "12", "42", "7", "0", "-60", "{-40..-1}"]
optional: []
