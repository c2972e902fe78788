solution: solution
title: Snakes and ladders
maxTurns: 300
inputs:
  press enter: [""]
optional: ["Welcome to the board"]
