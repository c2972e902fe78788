solution: solution
title: Gym membership menu
inputs:
  enter your choice: ["1", "1", "2", "2", "3", "3", "{1..3}", "4", "4", "0", "5"]
  how many months: ["{1..24}", "{1..24}", "{1..11}", "12", "24", "0", "25"]
