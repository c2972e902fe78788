solution: solution
title: Times table practice
inputs:
  how many questions: ["{1..5}"]
  how much is: ["{1..81}"]
optional: ["Times table practice"]
maxTurns: 300
