solution: solution
title: Chomp
inputs:
  "Row": ["{1..3}"]
  "Column": ["{1..4}"]
optional: ["Welcome to Chomp"]
