solution: solution
title: Word scramble
inputs:
  your guess: [planet, garden, bridge, monkey, castle, PLANET, Garden, Monkey, cat]
  play again: [y, y, Y, n, q]
optional: ["Welcome to Word Scramble", "Thanks for playing"]
