solution: solution
title: Pocket Connect Four
inputs:
  choose a column: ["{1..5}", "1", "2", "3", "4", "5", "{1..5}", "{2..4}", "0", "6"]
optional: ["Pocket Connect Four"]
