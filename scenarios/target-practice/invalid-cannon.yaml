game: target-practice
description: Firing with no cannon, cannon -1, and one not yet added.
# The status block may follow an error or not.
engineOnly: true
input: |
  fire
  0
  add
  cannon
  0
  0
  2
  fire
  -1
  fire
  1
  fire
  first
  exit
