solution: solution
title: Dice roller
inputs:
  how many dice: ["{1..6}", "{2..5}", "0", "{7..9}"]
  roll again: [y, n]
optional: ["Thanks for rolling"]
