# Your program, by path from this file. Students are held to what it prints.
solution: solution/
title: Guess the number

# A piece of each of the solution's prompts, and the lines that may be typed there. Nothing else is ever typed.
inputs:
  your guess: ["{1..100}"]
