solution: solution
title: Bear, ninja, hunter
inputs:
  how many wins: ["{1..3}", "2", "3", "0", "4"]
  pick your fighter: ["b", "n", "h", "B", "N", "H", "x"]
optional: ["Welcome to Bear", "Goodbye"]
