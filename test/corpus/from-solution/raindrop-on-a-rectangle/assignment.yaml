solution: solution
title: Raindrop on a rectangle
inputs:
  the width: ["{1..50}", "1", "5"]
  the height: ["{1..50}", "1", "3"]
optional: []
