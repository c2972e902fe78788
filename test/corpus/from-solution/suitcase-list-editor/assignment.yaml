solution: solution
title: Suitcase list
inputs:
  command: ["add", "remove", "sort", "done", "fold"]
  which item: ["socks", "map", "camera", "hat", "tent"]
optional: ["Have a good trip"]
