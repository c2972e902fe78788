solution: solution
title: Catch the rabbit
inputs:
  your move: [s, s, s, d, d, d, d, w, w, a, a, x]
