solution: solution
title: Craps with a wager
inputs:
  your wager: ["{1..300}", "{100..900}", "500", "1000", "1", "0", "{-50..-1}", "5000"]
  play again: ["y", "n"]
optional: ["Welcome to Craps", "Thanks for playing"]
