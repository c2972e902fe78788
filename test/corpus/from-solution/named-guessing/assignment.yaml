solution: solution
title: Guess my number
inputs:
  your name: ["Sam", "Alex", "Robin", "Jo"]
  take a guess: ["{1..20}"]
