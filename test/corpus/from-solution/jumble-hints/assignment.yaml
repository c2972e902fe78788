solution: solution
title: Word jumble
inputs:
  your guess: [planet, garden, window, basket, monkey, planet, garden, window, basket, monkey, hint, hint, hint, hint, skip, pencil]
  play again: ["y", "n"]
maxTurns: 200
optional: ["Welcome to Word Jumble", "Thanks for playing"]
