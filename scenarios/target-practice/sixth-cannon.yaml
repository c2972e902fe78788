game: target-practice
description: A sixth cannon is refused.
# A sixth piece may be refused before its coordinates or after them.
engineOnly: true
input: |
  add
  cannon
  0
  0
  2
  add
  cannon
  1
  1
  2
  add
  cannon
  2
  2
  2
  add
  cannon
  3
  3
  2
  add
  cannon
  4
  4
  2
  add
  cannon
  exit
