solution: solution
title: Thirteen or bust
inputs:
  roll another die: ["y", "y", "n", "n", "k"]
optional: ["Welcome to Thirteen", "Thanks for playing"]
