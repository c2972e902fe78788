solution: solution
title: Rational numbers
inputs:
  first fraction: ["{1..20} {1..20}", "{-20..-1} {1..20}", "2 4", "0 5", "6 3"]
  second fraction: ["{1..20} {1..20}", "{-20..-1} {1..20}", "-1 6", "1 2", "4 1"]
optional: []
