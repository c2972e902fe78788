solution: solution
title: Escape from the old mine
inputs:
  command: [west, west, east, east, east, dig, dig, dig, West, EAST, jump]
