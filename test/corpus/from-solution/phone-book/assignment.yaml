solution: solution
title: Phone book
inputs:
  your choice: ["1", "1", "1", "1", "2", "2", "3", "3", "4", "4", "5", "5", "5", "6", "9"]
  name: [Maya, Omar, Chen, Bella]
  extension: ["{1000..9999}"]
optional: [Goodbye]
