solution: solution
title: Collect the four suits
inputs:
  how many trials: ["{1..5}", "{1..5}", "{1..5}", "0", "6", "-1"]
