solution: solution
title: Eighteen or bust
inputs:
  hit or stand: ["h", "h", "H", "s", "s", "s", "S"]
