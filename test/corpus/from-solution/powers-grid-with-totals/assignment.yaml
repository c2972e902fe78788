solution: solution
title: Table of powers
inputs:
  largest base: ["{1..12}", "{3..9}", "1", "12", "0", "13", "-2"]
  highest exponent: ["{2..5}", "2", "5", "1", "6"]
optional: ["------"]
