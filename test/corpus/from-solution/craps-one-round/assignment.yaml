solution: solution
title: Craps
inputs:
  Play again: ["y", "y", "n"]
optional: ["Goodbye"]
