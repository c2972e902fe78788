solution: solution
title: Escape from the old mine
inputs:
  your move: ["w", "r", "s", "q", "x"]
optional: ["Escape from the Old Mine", "Find the exit"]
