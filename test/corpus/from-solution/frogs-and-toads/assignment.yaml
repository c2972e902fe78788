solution: solution
title: Frogs and toads
inputs:
  square to move: ["{1..5}", "{1..5}", "{2..4}", "{0..6}"]
maxTurns: 300
