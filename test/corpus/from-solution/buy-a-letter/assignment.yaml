solution: solution
title: Buy a letter
inputs:
  Letter or word: ["a", "a", "e", "e", "o", "l", "l", "m", "n", "n", "p", "p", "b", "c", "h", "{a..z}", "apple", "lemon", "melon", "peach", "banana"]
