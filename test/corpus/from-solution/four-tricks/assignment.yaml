solution: solution
title: Four tricks
inputs:
  Which card: ["1", "{1..4}"]
