solution: solution
title: Slots with a respin
inputs:
  respin which reel: ["0", "1", "2", "3"]
  play again: ["y", "y", "y", "y", "Y", "n", "N"]
