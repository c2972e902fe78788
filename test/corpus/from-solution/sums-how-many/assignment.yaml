solution: solution
title: Addition practice
inputs:
  how many questions: ["{1..8}", "5", "10"]
  what is: ["{2..12}", "{5..9}"]
