solution: solution
title: Crack the safe
inputs:
  set the dials: ["{1..6} {1..6}", "{1..6} {1..6}", "{1..6} {1..6}", "{2..5} {2..5}", "{0..7} {0..7}"]
optional: ["You have four tries"]
