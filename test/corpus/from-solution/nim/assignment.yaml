solution: solution
title: Nim
inputs:
  how many do you take: ["{1..3}", "{1..3}", "{1..3}", "1", "2", "3", "0", "4", "-1"]
optional: ["Welcome to Nim"]
