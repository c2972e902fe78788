solution: solution
title: Letter tiles
inputs:
  enter the tiles: ["cat", "dog", "{a..z}", "up", "eye", "noon", "star", "zzz", "apple", "elephant"]
optional: ["Arrangements of"]
