solution: solution
title: Five-Letter Lingo
inputs:
  your guess: ["crane", "plant", "house", "brick", "storm", "lemon", "tiger", "cloud", "apple", "robot", "cat", "planets"]
optional: ["Welcome to Lingo"]
