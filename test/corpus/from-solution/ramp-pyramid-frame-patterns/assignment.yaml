solution: solution
title: Ramp, pyramid and frame
inputs:
  enter the size: ["{1..9}", "{3..6}", "1", "2", "9", "0", "10", "-3"]
optional: ["Ramp", "Pyramid", "Frame"]
