solution: solution
title: Gravitational force
inputs:
  two masses: ["{1..900} {1..900}", "{0.50..9.99} {10..99}", "5.97e24 7.35e22", "1.99e30 5.97e24", "9.11e-31 1.67e-27", "70 5.97e24"]
  the distance: ["{2..50}", "{0.25..9.75}", "3.84e8", "1.5e11", "6371000", "5.3e-11"]
optional: []
