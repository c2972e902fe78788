solution: solution
title: Pocket keno
inputs:
  Your bet: ["{1..10}"]
  Pick: ["{1..20}"]
