solution: solution
title: Lottery digit match
inputs:
  enter digit: ["{0..9}", "{0..4}", "{5..9}", "{1..8}", "0", "9", "10", "{11..30}", "-1"]
optional: ["Welcome to the lottery", "Thanks for playing"]
