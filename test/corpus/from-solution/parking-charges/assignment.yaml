solution: solution
title: Parking charges
inputs:
  hours parked: ["{0.5..24.0}", "{0.5..8.0}", "{1..24}", "3"]
