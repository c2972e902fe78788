solution: solution
title: Shut the little box
inputs:
  tile to shut: ["{1..8}", "{1..8}", "{1..8}", "{1..8}", "{1..6}", "{1..6}", "{0..9}"]
maxTurns: 300
