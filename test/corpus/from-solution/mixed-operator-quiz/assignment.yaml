solution: solution
title: Mixed arithmetic quiz
inputs:
  How many questions: ["{1..8}"]
  What is: ["{0..10}", "{0..18}", "{0..81}"]
optional: ["Arithmetic quiz"]
