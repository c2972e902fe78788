solution: solution
title: Road trip menu
inputs:
  choice: ["1", "1", "1", "2", "2", "2", "3", "3", "4", "{5..7}"]
  distance in km: ["{2..90}", "{2..90}", "50", "150", "{100..450}"]
  litres to add: ["{2..15}", "{2..15}", "25", "{20..45}"]
