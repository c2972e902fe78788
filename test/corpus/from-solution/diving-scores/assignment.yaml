solution: solution
title: Diving scores
inputs:
  How many dives: ["{1..4}"]
  Difficulty: ["1.2", "1.5", "2.0", "2.4", "3.1"]
  Five marks: ["{0..10} {0..10} {0..10} {0..10} {0..10}"]
optional: ["Diving report"]
