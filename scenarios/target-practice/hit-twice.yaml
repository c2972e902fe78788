game: target-practice
description: Corners in any order, an edge that counts, and a target that stays hit.
# Corners may print sorted, and a second hit may be announced.
engineOnly: true
input: |
  add
  target
  200
  165
  100
  100
  add
  target
  -20
  -20
  -10
  -10
  add
  cannon
  50
  50
  5
  fire
  0
  45
  70
  fire
  0
  45
  20
  exit
