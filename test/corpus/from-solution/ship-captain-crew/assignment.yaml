solution: solution
title: Ship, captain and crew
inputs:
  Play again: ["y", "y", "n"]
optional: ["All aboard"]
