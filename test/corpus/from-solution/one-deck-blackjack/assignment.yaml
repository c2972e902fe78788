solution: solution
title: Blackjack
inputs:
  hit or stand: [h, s]
  play again: ["y", "n"]
optional: ["Welcome to Blackjack", "Thanks for playing"]
