solution: solution
title: Five-card hand
inputs:
  deal again: ["y", "y", "y", "y", "y", "y", "y", "n"]
optional: ["Five-card hand", "Thanks for playing"]
