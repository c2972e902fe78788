solution: solution
title: Dice race
inputs:
  your name: ["Sam", "Priya", "Jo"]
  press enter: [""]
optional: ["Welcome to Dice Race", "Thanks for playing"]
