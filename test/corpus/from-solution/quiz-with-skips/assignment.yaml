solution: solution
title: Quiz with skips
inputs:
  Your answer: ["A", "B", "B", "C", "a", "b", "b", "c", "S", "s", "x"]
