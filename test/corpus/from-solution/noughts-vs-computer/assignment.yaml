solution: solution
title: Noughts and crosses
inputs:
  your move: ["{1..9}", "{1..9}", "{1..9}", "{0..10}"]
optional: ["Noughts and crosses"]
