solution: solution
title: Hangman with six lives
inputs:
  guess a letter: ["{a..z}", a, e, l, o, p, r, s, t, A, E, T]
optional: ["Welcome to Hangman"]
