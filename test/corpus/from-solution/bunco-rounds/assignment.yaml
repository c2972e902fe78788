solution: solution
title: Bunco rounds
inputs:
  How many rounds: ["{1..6}"]
