solution: solution
title: Coin flips
inputs:
  how many flips: ["{1..50}", "{1..50}", "{1..10}", "0", "51"]
optional: ["Coin flipper"]
