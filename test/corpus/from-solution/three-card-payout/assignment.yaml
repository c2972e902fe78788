solution: solution
title: Three-card payout
inputs:
  another hand: ["y", "y", "y", "y", "y", "y", "n"]
optional: ["You start with"]
