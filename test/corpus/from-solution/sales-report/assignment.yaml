solution: solution
title: Sales report
inputs:
  sales for store: ["{0..3000}", "{0..3000}", "{0..900}", "{0..900}", "2500", "0", "-1", "-1"]
tolerance: 0.01
optional: ["Sales chart"]
