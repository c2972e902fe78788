solution: solution
title: Coin toss counter
inputs:
  your choice: ["1", "2", "3", "4", "7"]
  how many: ["{1..6}", "{7..20}", "0"]
optional: ["Goodbye"]
