solution: solution
title: Troll bridge battle
inputs:
  your choice: ["1", "1", "1", "1", "2", "2", "3", "{0..5}"]
optional: ["A troll blocks the bridge", "1) Attack"]
