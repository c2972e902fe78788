solution: solution
title: Binary quiz
inputs:
  in decimal: ["{0..15}"]
optional: ["Binary practice"]
