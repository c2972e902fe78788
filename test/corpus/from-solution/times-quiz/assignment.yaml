solution: solution
title: Times quiz
inputs:
  how many questions: ["{1..6}", "{1..3}", "{0..7}"]
  your answer: ["{4..12}", "{4..36}", "8", "12"]
optional: ["Welcome to the Times Quiz"]
