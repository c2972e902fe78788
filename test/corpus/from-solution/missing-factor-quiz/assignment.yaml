solution: solution
title: Missing factor quiz
inputs:
  how many questions: ["{3..8}", "{3..8}", "4", "4", "6", "2", "9"]
  missing number: ["{2..5}"]
