solution: solution
title: Bagels
inputs:
  guess: ["{100..999}", "{100..999}", "{100..999}", "{100..999}", "{100..999}", "{100..999}", "{1..99}", "1000"]
optional: ["I am thinking of a three-digit number"]
