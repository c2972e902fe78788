solution: solution
title: Subtraction practice
inputs:
  choose a level: ["1", "2", "1", "2", "0", "3"]
  what is: ["{0..9}", "{0..89}"]
optional: ["Subtraction practice"]
