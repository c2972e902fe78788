solution: solution
title: Camel crossing
inputs:
  your choice: [A, a, A, B, b, B, b, B, C, c, C, c, C, C, D, d, D, E, e, E, E, Q]
optional: ["Welcome to the desert", "Goodbye"]
