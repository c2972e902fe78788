solution: solution
title: Two-digit lottery
inputs:
  your pick: ["{10..99}", "{10..99}", "{10..99}", "{10..99}", "{0..9}", "{100..120}"]
  play again: [y, y, n]
optional: ["Thanks for playing"]
