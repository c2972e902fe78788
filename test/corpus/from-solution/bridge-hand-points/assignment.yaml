solution: solution
title: Bridge hand points
inputs:
  How many cards: ["{5..13}"]
  Another hand: ["y", "y", "n"]
