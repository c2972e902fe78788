solution: solution
title: Addition quiz
inputs:
  level: ["1", "2", "3", "{0..5}"]
  "*": ["{0..18}", "{20..198}", "{200..1998}"]
optional: ["Welcome to the addition quiz"]
