solution: solution
title: Unit drill
inputs:
  your answer: ["{1.00..26.00}", "{1.5..12.0}"]
optional: ["Unit Drill"]
