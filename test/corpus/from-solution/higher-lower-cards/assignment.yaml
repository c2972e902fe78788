solution: solution
title: Cards
inputs:
  higher or lower: ["h", "l"]
