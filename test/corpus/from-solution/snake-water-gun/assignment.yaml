solution: solution
title: Snake, water, gun
inputs:
  your choice: [s, w, g, x]
optional: ["Round 1", "Round 2", "Round 3", "Round 4", "Round 5"]
