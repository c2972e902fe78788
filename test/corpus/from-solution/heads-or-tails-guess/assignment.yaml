solution: solution
title: Heads or tails
inputs:
  Call the coin: ["h", "t", "H", "T"]
  Flip again: ["y", "y", "y", "n"]
