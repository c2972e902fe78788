solution: solution
title: Slot Machine
inputs:
  your bet: ["{1..9}", "{1..9}", "{1..20}", "{1..20}", "{10..30}", "{10..30}", "{31..60}", "100", "-5", "500", "0"]
optional: ["Welcome to the slot machine"]
