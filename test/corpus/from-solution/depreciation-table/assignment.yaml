solution: solution
title: Depreciation table
inputs:
  "Cost": ["{1000..50000}", "{1000..3000}"]
  "Salvage value": ["{0..900}"]
  "Life in years": ["{3..8}"]
optional: ["Double-declining balance"]
