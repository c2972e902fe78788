solution: solution
title: Treblecross
inputs:
  choose a square: ["{1..9}", "{1..9}", "{1..9}", "{0..10}"]
optional: ["Welcome to Treblecross"]
