solution: solution
title: Math tutor
inputs:
  choice: ["1", "2", "3", "4", "1", "2", "3"]
  what is: ["{0..100}"]
