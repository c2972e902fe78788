game: target-practice
description: A sixth target is refused.
# A sixth piece may be refused before its coordinates or after them.
engineOnly: true
input: |
  add
  target
  0
  0
  10
  10
  add
  target
  1
  1
  11
  11
  add
  target
  2
  2
  12
  12
  add
  target
  3
  3
  13
  13
  add
  target
  4
  4
  14
  14
  add
  target
  exit
