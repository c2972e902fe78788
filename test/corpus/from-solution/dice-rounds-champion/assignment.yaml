solution: solution
title: Dice against the computer
inputs:
  how many rounds: ["{1..6}", "{3..6}", "{1..6}", "0", "7"]
