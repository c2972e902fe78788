solution: solution
title: Fishing game
inputs:
  fish again: ["y", "y", "y", "Y", "n", "N"]
optional: ["Welcome to the lake"]
