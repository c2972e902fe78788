solution: solution
title: Missing vowels
inputs:
  Your guess: ["banana", "pencil", "guitar", "window", "orange", "rocket", "BANANA", "Pencil", "Rocket"]
optional: ["Fill in the vowels"]
