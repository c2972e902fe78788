solution: solution
title: The tortoise and the napping hare
inputs:
  Track length: ["{8..20}"]
