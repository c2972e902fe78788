solution: solution
title: Windy archery
inputs:
  Target: ["1", "2"]
