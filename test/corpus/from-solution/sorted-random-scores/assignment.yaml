solution: solution
title: Random scores, sorted
inputs:
  how many scores: ["{2..20}", "{3..8}", "2", "20", "1", "0", "21"]
  top mark: ["{5..100}", "5", "10", "100"]
optional: ["Done"]
