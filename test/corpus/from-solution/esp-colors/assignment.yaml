solution: solution
title: ESP game
inputs:
  your guess: [red, green, blue, orange, yellow, Red, BLUE, purple]
optional: ["I am thinking of"]
