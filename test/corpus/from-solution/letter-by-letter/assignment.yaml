solution: solution
title: A word, letter by letter
inputs:
  Your guess: ["planet", "plants", "pencil", "pepper", "garden", "garlic", "banana"]
optional: ["Guess my word"]
