game: target-practice
description: Nonsense is asked again, and decimals are good angles.
# The handout has no complaints about numbers.
engineOnly: true
input: |
  add
  cannon
  left
  1.5
  0
  0
  -1
  2
  fire
  0
  north
  22.5
  91
  30.25
  exit
