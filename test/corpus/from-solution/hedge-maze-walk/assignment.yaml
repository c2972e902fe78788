solution: solution
title: Hedge maze walk
inputs:
  your move: ["s", "d", "s", "d", "s", "d", "w", "a", "x", "q"]
optional: ["Hedge Maze"]
