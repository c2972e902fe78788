solution: solution
title: Element symbols quiz
inputs:
  "symbol for": ["Au", "Fe", "Na", "Ag", "Pb", "Cu", "au", "FE"]
  "Second try": ["Au", "Fe", "Na", "Ag", "Pb", "Cu", "na", "PB"]
optional: ["Chemistry quiz"]
