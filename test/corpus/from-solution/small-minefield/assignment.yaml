solution: solution
title: Small minefield
inputs:
  row: ["{1..4}", "{1..4}", "{1..4}", "{1..4}", "{0..5}"]
  column: ["{1..4}", "{1..4}", "{1..4}", "{1..4}", "{0..5}"]
optional: ["Welcome to Minefield"]
maxTurns: 300
