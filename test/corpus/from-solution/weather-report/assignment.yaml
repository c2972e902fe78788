solution: solution
title: Weather Report
inputs:
  temperature for day: ["{-30..45}", "{-10..10}", "{15..25}"]
optional: ["Weekly Weather Report"]
