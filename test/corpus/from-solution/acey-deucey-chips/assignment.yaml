solution: solution
title: Acey-Deucey
inputs:
  your bet: ["{1..40}", "10", "0", "100", "-5", "900"]
  another round: ["y", "n"]
optional: ["Welcome to Acey-Deucey", "Round", "You pass"]
