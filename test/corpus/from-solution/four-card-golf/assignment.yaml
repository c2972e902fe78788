solution: solution
title: Four-card golf
inputs:
  replace which card: ["{1..4}", "{1..4}", "{1..4}", "{0..4}", "0", "{5..7}"]
