solution: solution
title: Two caves
inputs:
  which cave: ["1", "2", "1", "2", "{0..3}"]
  play again: ["y", "y", "y", "n"]
optional: ["land of dragons", "Farewell"]
