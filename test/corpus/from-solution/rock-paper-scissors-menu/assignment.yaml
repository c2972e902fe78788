solution: solution
title: Rps
inputs:
  your pick: ["1", "2", "3", "0", "1", "2", "3"]
