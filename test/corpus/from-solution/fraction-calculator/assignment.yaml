solution: solution
title: Fraction calculator
inputs:
  "First numerator": ["{0..12}", "{1..12}", "-3", "-8"]
  "First denominator": ["{1..12}", "{1..6}", "{0..4}", "-2"]
  "Operator": ["+", "-", "*", "/", "/", "%"]
  "Second numerator": ["{1..12}", "{1..6}", "0", "-5"]
  "Second denominator": ["{1..12}", "{1..6}", "{0..4}", "-4"]
  "Again": ["y", "y", "n"]
optional: ["Fraction calculator"]
