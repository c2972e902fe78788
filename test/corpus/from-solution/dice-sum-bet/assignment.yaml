solution: solution
title: Odd or even
inputs:
  Your bet: ["1", "5", "10", "20", "25", "50", "100", "150"]
  Odd or even: ["odd", "even"]
  Play again: ["y", "y", "y", "n"]
