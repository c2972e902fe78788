solution: solution
title: Tic-tac-toe
inputs:
  your move: ["{1..9}", "{0..10}"]
optional: ["Welcome to Tic-Tac-Toe", "Thanks for playing"]
