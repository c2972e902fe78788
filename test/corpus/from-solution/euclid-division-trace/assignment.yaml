solution: solution
title: Euclid's algorithm, step by step
inputs:
  first number: ["{1..200}", "{100..9999}", "48", "144", "1071", "1", "0", "-12"]
  second number: ["{1..200}", "{100..9999}", "48", "89", "462", "12", "0", "-5"]
optional: []
