solution: solution
title: Hangman
inputs:
  guess a letter: ["t", "e", "r", "s", "o", "a", "t", "e", "s", "r", "{a..z}", "{a..z}", "{a..z}", "{a..z}", "{a..z}"]
