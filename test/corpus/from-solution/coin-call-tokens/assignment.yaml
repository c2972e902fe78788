solution: solution
title: Call the coin
inputs:
  tails or quit: ["h", "t", "h", "t", "h", "t", "h", "t", "q"]
