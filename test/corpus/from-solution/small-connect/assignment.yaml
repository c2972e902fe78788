solution: solution
title: Connect Three
inputs:
  choose a column: ["{1..4}", "{1..4}", "{1..4}", "{0..5}"]
optional: ["Connect Three"]
