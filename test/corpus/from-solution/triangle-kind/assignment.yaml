solution: solution
title: Kind of triangle
inputs:
  first side: ["{1..12}", "{3..6}", "5"]
  second side: ["{1..12}", "{3..6}", "5"]
  third side: ["{1..12}", "{3..6}", "5"]
