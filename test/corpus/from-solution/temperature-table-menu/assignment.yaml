solution: solution
title: Temperature converter
inputs:
  Your choice: ["1", "2", "3", "1", "2", "3", "4", "7"]
  Degrees Celsius: ["{-40..100}", "36.6", "21.5"]
  Degrees Fahrenheit: ["{-40..212}", "98.6"]
  First value: ["-10", "0", "3", "10"]
  Last value: ["20", "25", "32", "40"]
optional: ["Goodbye", "Conversion table"]
