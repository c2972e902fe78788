solution: solution
title: Pizza order
inputs:
  choose a size: ["{1..3}", "{1..3}", "{1..3}", "0", "4", "-1"]
  how many toppings: ["{0..5}", "{0..5}", "{0..5}", "6", "-1", "12"]
  another pizza: ["y", "n", "Y", "N"]
  for delivery: ["y", "n", "Y", "N"]
optional: ["Welcome to Campus Pizza", "RECEIPT", "Thank you"]
