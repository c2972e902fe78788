solution: solution
title: Arithmetic quiz
inputs:
  What is: ["{0..20}"]
optional: ["Arithmetic quiz"]
