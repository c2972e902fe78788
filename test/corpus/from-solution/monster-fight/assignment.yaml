solution: solution
title: Fight
inputs:
  attack: ["1", "2", "3", "1", "2"]
