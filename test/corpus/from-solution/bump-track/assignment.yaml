solution: solution
title: Bump
inputs:
  how many dice: ["1", "1", "1", "1", "2", "2", "2", "{0..3}"]
optional: ["Welcome to Bump"]
