solution: solution
title: Acey-Deucey
inputs:
  your bet: ["{1..20}", "{1..60}", "0", "50", "100", "-5", "{101..300}"]
optional: ["Welcome to Acey-Deucey"]
