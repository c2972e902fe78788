solution: solution
title: Guess on a budget
inputs:
  your guess: ["{1..30}", "{1..30}", "{1..30}", "{10..20}", "{10..20}", "0", "31", "45"]
