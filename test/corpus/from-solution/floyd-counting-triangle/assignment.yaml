solution: solution
title: The counting triangle
inputs:
  how many rows: ["{1..12}", "1", "5", "12"]
optional: ["Floyd's triangle"]
