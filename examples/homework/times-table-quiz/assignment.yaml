# Your program, by path from this file. Students are held to what it prints.
solution: solution/
title: Times-table quiz

# A piece of each of the solution's prompts, and the lines that may be typed there. Nothing else is ever typed.
inputs:
  # The range holds every product. playgrade finds the right answers in what the solution prints.
  what is: ["{1..150}"]
