solution: solution
title: Free throws
inputs:
  percentage: ["{0..100}", "{30..90}", "{30..90}", "{30..90}", "0", "100", "101", "-10"]
  how many games: ["{1..5}"]
