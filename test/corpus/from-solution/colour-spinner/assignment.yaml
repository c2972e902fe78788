solution: solution
title: Spinner simulation
inputs:
  How many spins: ["{1..10}", "{1..40}", "{10..40}", "40", "0", "{41..60}"]
optional: ["Summary"]
