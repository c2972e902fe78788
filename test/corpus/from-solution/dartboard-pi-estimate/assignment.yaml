solution: solution
title: Estimating pi with darts
inputs:
  how many darts: ["{1..12}", "{13..60}", "{61..200}", "1", "200", "0", "-5", "201"]
optional: ["Monte Carlo dartboard"]
