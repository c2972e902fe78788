solution: solution
title: Zombie nights
inputs:
  your choice: ["1", "1", "1", "1", "1", "1", "2", "2", "2", "2", "{0..4}"]
