solution: solution
title: Drop Dead
inputs:
  Play again: ["y", "n"]
optional: ["Welcome to Drop Dead"]
