solution: solution
title: Geometry calculator
tolerance: 0.011
inputs:
  your choice: ["1", "2", "3", "1", "2", "3", "4", "0", "5"]
  "*": ["{1..20}", "{1..20}", "{0.5..20.0}", "{0.5..20.0}", "0", "-3"]
optional: ["Geometry Calculator", "Goodbye"]
