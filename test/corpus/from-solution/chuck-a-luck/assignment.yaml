solution: solution
title: Chuck-a-luck
inputs:
  pick a number: ["{1..6}", "{1..6}", "{1..6}", "{0..7}"]
  your stake: ["{1..30}", "{1..30}", "{1..150}", "50", "100", "0"]
  play again: ["y", "y", "y", "y", "n"]
optional: ["Welcome to Chuck-a-luck"]
