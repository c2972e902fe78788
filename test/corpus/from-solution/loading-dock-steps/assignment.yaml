solution: solution
title: Loading dock steps
inputs:
  height of the steps: ["{1..10}", "1", "10", "0", "11", "-3", "25"]
optional: ["Loading Dock Builder", "out of range"]
