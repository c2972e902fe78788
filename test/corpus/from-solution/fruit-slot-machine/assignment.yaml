solution: solution
title: Slot machine
inputs:
  enter your bet: ["{1..10}", "{1..30}", "{-2..60}", "0", "50"]
  play again: ["y", "n"]
optional: ["Welcome to the slot machine", "Goodbye"]
