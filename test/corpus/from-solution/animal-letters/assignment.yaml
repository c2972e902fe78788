solution: solution
title: Guess the animal
inputs:
  guess a letter: ["a", "a", "t", "t", "o", "o", "c", "g", "d", "e", "r", "r", "{a..z}"]
optional: ["Misses"]
