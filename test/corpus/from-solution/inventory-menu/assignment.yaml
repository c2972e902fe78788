solution: solution
title: Inventory
inputs:
  choice: ["1", "2", "3", "4", "5", "1", "2", "3", "4", "6", "0"]
  name: ["pen", "ink", "pad", "clip"]
  quantity: ["2", "2", "2", "2", "{1..4}", "{1..100}", "{-20..-1}", "0"]
  price: ["{0..100}", "{0..100}", "{0.00..100.00}", "{0.00..100.00}", "{-20..-1}"]
optional: ["Goodbye"]
