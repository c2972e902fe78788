solution: solution
title: Subtraction quiz
inputs:
  what is: ["{0..9}"]
