solution: solution
title: Transit card
inputs:
  Your choice: ["1", "2", "2", "2", "2", "3", "4", "7"]
  Dollars to add: ["{1..6}", "{1..20}", "0", "20", "21"]
  Number of zones: ["{1..3}"]
optional: ["City Transit"]
