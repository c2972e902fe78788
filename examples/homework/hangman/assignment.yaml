# Your program, by path from this file. Students are held to what it prints.
solution: solution/
title: Hangman

# A piece of each of the solution's prompts, and the lines that may be typed there. Nothing else is ever typed.
inputs:
  # Any letter may be typed. The words' common letters are listed again, so that more games are won.
  your letter: ["{a..z}", "{a..z}", a, c, l, o, r, s, t]
