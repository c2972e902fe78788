solution: solution
title: Gradebook
inputs:
  score: ["{1..100}", "{1..100}", "{1..100}", "{1..100}", "{1..100}", "{1..100}", "{101..151}", "-1"]
