game: target-practice
description: The handout's sample run.
input: |
  add
  target
  100
  100
  200
  200
  add
  cannon
  50
  50
  5
  fire
  0
  45
  70
