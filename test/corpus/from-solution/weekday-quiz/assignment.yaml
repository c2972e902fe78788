solution: solution
title: Weekday quiz
inputs:
  "*": ["{0..6}"]
