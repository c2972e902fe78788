game: target-practice
description: An empty cannon does not fire, and the last miss ends the game.
# The handout has no text for a miss or an empty cannon.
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
  0
  0
  1
  add
  cannon
  50
  50
  1
  fire
  0
  90
  45
  fire
  0
  fire
  1
  180
  10
