solution: solution
title: The troll on the bridge
inputs:
  Your action: ["1", "1", "1", "1", "2", "2", "3"]
optional: ["A troll blocks the bridge"]
