solution: solution
title: Go Fish for pairs
inputs:
  which rank: ["{1..6}"]
optional: ["Welcome to Go Fish"]
