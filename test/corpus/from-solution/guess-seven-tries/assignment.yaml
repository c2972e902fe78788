solution: solution
title: Guess
inputs:
  guess: ["{1..50}"]
