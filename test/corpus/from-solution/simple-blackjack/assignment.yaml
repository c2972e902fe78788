solution: solution
title: Simple blackjack
inputs:
  hit or stay: ["hit", "stay"]
  another hand: ["y", "n"]
optional: ["Welcome to blackjack", "Thanks for playing"]
