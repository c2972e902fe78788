solution: solution
title: Quadratic root finder
inputs:
  enter a: ["1", "1", "4", "-1", "{1..6}", "-2", "-4"]
  enter b: ["4", "-4", "2", "-2", "0", "{1..15}", "-7"]
  enter c: ["1", "4", "-1", "-4", "0", "{1..12}", "-9"]
  solve another: ["y", "n"]
optional: ["Quadratic root finder", "Goodbye"]
