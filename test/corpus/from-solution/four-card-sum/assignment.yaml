solution: solution
title: Sum of four cards
inputs:
  How many rounds: ["{1..5}"]
  High or low: ["h", "l"]
