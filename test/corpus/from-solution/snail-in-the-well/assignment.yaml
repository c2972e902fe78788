solution: solution
title: Snail in the well
inputs:
  Depth of the well: ["{5..20}", "{5..20}", "{5..20}", "4", "5", "20", "21"]
optional: ["A snail has fallen"]
