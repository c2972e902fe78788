solution: solution
title: Birdcage
inputs:
  your bet: ["{1..40}", "50", "100", "0", "-10", "5000"]
  pick a number: ["{1..6}", "0", "7"]
optional: ["Welcome to Birdcage", "Come again"]
