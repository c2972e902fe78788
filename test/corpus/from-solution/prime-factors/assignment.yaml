solution: solution
title: Prime factors
inputs:
  whole number: ["{2..100}", "{2..100}", "{101..5000}", "{101..5000}", "{-2..2}", "49", "360", "1024"]
