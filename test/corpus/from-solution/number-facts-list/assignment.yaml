solution: solution
title: Number facts
inputs:
  how many numbers: ["{1..10}", "{3..6}"]
  enter number: ["{1..100}", "{0..9}", "{10..60}", "-3", "-8", "-45", "-100"]
optional: ["Number Facts"]
