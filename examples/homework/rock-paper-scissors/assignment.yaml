# Your program, by path from this file. Students are held to what it prints.
solution: solution/
title: Rock, paper, scissors

# A piece of each of the solution's prompts, and the lines that may be typed there. Nothing else is ever typed.
inputs:
  # The last three test capital letters and a word that is no move.
  your move: [rock, paper, scissors, Rock, PAPER, pebble]

# The solution says this, but the handout does not ask for it.
optional: [Come back soon]
