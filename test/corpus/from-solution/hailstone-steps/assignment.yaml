solution: solution
title: Hailstone numbers
inputs:
  starting number: ["{1..26}", "{1..26}", "{2..60}", "1", "16", "0", "-4"]
  go again: ["y", "n"]
optional: ["Goodbye"]
