solution: solution
title: Domino strip
inputs:
  left square: ["{1..9}", "{1..9}", "{1..9}", "{0..10}"]
