solution: solution
title: Hailstone sequence
inputs:
  starting number: ["{2..30}", "6", "7", "1", "27", "0", "-4"]
optional: []
