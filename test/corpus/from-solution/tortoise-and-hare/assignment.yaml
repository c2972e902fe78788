solution: solution
title: The tortoise and the hare
inputs:
  Bet on: ["t", "h"]
