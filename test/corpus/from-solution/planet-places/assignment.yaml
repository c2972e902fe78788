solution: solution
title: Planet quiz
inputs:
  How many questions: ["{1..8}"]
  What place is: ["{1..8}"]
