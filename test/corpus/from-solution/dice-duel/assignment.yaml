solution: solution
title: Dice duel
inputs:
  press enter to roll: [""]
