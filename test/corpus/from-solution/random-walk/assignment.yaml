solution: solution
title: Random walk
inputs:
  bridge length: ["3", "5", "7", "9", "{1..11}"]
optional: ["Random Walk"]
