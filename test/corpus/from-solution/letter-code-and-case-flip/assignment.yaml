solution: solution
title: Letter codes and case flip
inputs:
  enter a letter: ["{a..z}", "{A..Z}", "a", "z", "A", "Z"]
optional: []
