solution: solution
title: Hangman
inputs:
  # The letters of the six words are listed singly so that some games are won.
  guess a letter: ["a", "a", "e", "e", "t", "t", "n", "n", "l", "p", "r", "b", "s", "o", "i", "{a..z}", "{a..z}"]
optional: ["Welcome to Hangman"]
