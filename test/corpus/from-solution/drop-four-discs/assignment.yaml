solution: solution
title: Drop four discs
inputs:
  choose a column: ["{1..5}", "{1..5}", "{1..5}", "{0..7}"]
optional: ["Welcome to Connect Four", "1 2 3 4 5"]
