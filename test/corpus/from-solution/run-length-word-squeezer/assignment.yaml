solution: solution
title: Squeezing a word
inputs:
  enter a word: ["aaabccccd", "aabaaa", "bookkeeper", "mississippi", "{a..z}", "zz", "aabbcc", "wwwwwwwwwwwwbbb", "hmmmmmmmmmm", "abcdef", "xxxxyyyyxxxx", "brrrr", "oooh"]
optional: ["Word squeezer"]
