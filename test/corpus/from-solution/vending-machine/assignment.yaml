solution: solution
title: Vending machine
inputs:
  your choice: ["{1..3}", "{0..4}"]
  insert a coin: ["5", "10", "25", "100", "1", "50"]
optional: ["Welcome to the vending machine", "Goodbye"]
