solution: solution
title: Addition practice
inputs:
  what is: ["{2..10}", "{5..7}", "{4..8}"]
optional: ["Addition practice"]
