solution: solution
title: Small mancala
inputs:
  choose a pit: ["{1..3}", "{1..3}", "{1..3}", "{0..4}"]
maxTurns: 300
