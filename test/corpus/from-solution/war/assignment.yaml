solution: solution
title: War
inputs:
  how many rounds: ["{1..10}", "{1..10}", "{5..10}", "10", "1", "0", "11", "-2"]
optional: ["Welcome to War"]
