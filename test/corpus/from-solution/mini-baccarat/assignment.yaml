solution: solution
title: Mini baccarat
inputs:
  player or banker: ["p", "b"]
