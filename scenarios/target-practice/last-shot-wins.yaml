game: target-practice
description: The last shot hits the last target, which is a win.
# The handout does not say which ending comes first.
engineOnly: true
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
  1
  fire
  0
  45
  70
