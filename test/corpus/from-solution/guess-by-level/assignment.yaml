solution: solution
title: Guessing game with levels
inputs:
  level: ["{1..20}", "{2..10}", "{1..3}", "0", "{-5..-1}"]
  guess: ["{1..20}", "{1..10}", "{1..25}"]
maxTurns: 200
