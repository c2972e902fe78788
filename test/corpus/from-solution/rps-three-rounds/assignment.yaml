solution: solution
title: Three rounds
inputs:
  for scissors: ["1", "2", "3"]
