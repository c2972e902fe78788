solution: solution
title: Pig
inputs:
  target score: ["{20..50}"]
  roll or hold: [r, h]
optional: ["Welcome to Pig", "Computer holds"]
