solution: solution
title: Multiplication grid
inputs:
  table size: ["{1..12}", "{1..12}", "{1..12}", "{1..12}", "0", "13", "-4"]
