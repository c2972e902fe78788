solution: solution
title: Threes away
inputs:
  Hold die: ["y", "n"]
