solution: solution
title: House-rules blackjack
inputs:
  another card: ["y", "n"]
  play again: ["y", "n"]
optional: ["Welcome to Blackjack", "Thanks for playing"]
