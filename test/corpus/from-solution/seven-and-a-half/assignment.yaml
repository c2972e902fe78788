solution: solution
title: Seven and a half
inputs:
  another card: ["y", "n"]
  play again: ["y", "y", "y", "n"]
