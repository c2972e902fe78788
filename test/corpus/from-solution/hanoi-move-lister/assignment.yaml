solution: solution
title: Towers of Hanoi
inputs:
  how many disks: ["{1..6}", "{2..4}", "1", "6", "0", "7", "-2"]
  target peg: ["B", "C"]
optional: ["Puzzle solved"]
