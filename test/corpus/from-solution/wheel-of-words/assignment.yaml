solution: solution
title: Wheel of words
inputs:
  "Letter:": ["a", "e", "t", "n", "r", "o", "b", "l", "m", "{a..z}"]
