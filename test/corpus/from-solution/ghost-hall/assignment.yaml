solution: solution
title: Ghost hall
inputs:
  Move: ["d", "d", "d", "s", "s", "w", "a"]
