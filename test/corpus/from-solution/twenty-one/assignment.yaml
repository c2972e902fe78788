solution: solution
title: Twenty-one
inputs:
  hit or stand: [h, s, x]
  play again: [y, n]
optional: ["Welcome to Twenty-One", "Thanks for playing"]
