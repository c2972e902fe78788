solution: solution
title: Bean machine
inputs:
  number of balls: ["{1..12}"]
  number of slots: ["{2..7}"]
