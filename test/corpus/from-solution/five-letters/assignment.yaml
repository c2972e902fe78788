solution: solution
title: Five Letters
inputs:
  enter guess: ["apple", "bread", "chair", "plant", "stone", "tiger", "APPLE", "Stone", "crane", "teeth", "mummy", "cat", "planet"]
optional: ["Welcome to Five Letters"]
