solution: solution
title: Hotel front desk
inputs:
  "Choice": ["1", "1", "1", "2", "2", "2", "3", "3", "4", "7"]
  "Room": ["1", "3", "4", "{0..6}"]
  "Guest name": ["Alpha", "Bravo", "Delta", "Echo"]
  "Nights": ["{1..14}", "7"]
optional: ["Front desk"]
