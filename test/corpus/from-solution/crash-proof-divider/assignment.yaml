solution: solution
title: Crash-proof divider
inputs:
  numerator: ["{1..200}", "{201..999}", "-45", "ten", "3.5", "12x"]
  denominator: ["{1..7}", "{9..15}", "-4", "0", "abc", "2.5", "7up"]
optional: ["Safe Division Calculator"]
