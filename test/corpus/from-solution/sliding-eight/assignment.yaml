solution: solution
title: Sliding eight
inputs:
  Tile to slide: ["{1..8}", "{1..8}", "{1..8}", "{1..8}", "{1..8}", "{1..8}", "0"]
