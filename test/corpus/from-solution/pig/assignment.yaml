solution: solution
title: Pig
inputs:
  choice: ["1", "1", "1", "1", "1", "1", "2", "2", "3", "0"]
optional: ["Welcome to Pig"]
