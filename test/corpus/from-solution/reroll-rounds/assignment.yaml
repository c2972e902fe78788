solution: solution
title: Dice rounds with one reroll
inputs:
  How many rounds: ["{1..5}"]
  Reroll: ["y", "n"]
optional: ["--- Round"]
