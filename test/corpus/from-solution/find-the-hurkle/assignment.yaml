solution: solution
title: Find the hurkle
inputs:
  "Row:": ["{1..4}"]
  "Column:": ["{1..4}"]
optional: ["A hurkle is hiding"]
