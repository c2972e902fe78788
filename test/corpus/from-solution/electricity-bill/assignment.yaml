solution: solution
title: Electricity bill
inputs:
  Previous reading: ["{0..300}", "200"]
  "Current reading:": ["{300..900}", "{100..400}", "200", "300", "500", "600"]
  Paperless: ["y", "n"]
