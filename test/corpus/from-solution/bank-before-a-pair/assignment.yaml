solution: solution
title: Bank before a pair
inputs:
  Draw or bank: ["d", "d", "d", "D", "b", "B"]
