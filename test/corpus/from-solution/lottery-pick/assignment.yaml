solution: solution
title: Lottery
inputs:
  enter your lottery pick: ["{10..99}"]
