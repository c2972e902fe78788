solution: solution
title: Sand timer
inputs:
  size of the hourglass: ["{1..9}", "1", "2", "9"]
  symbol to draw: ["*", "#", "@", "o", "+"]
optional: ["Time is up"]
