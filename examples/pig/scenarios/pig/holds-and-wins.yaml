game: ../../pig.js
description: The player loses a turn to a 1, the computer does too, and the player then holds at the goal.
draws:
  die: [4, 1, 5, 1, 6, 6, 6, 6, 6, 6, 6, 6, 2]
input: |
  r
  r
  r
  r
  r
  r
  r
  r
  r
  r
  r
  h
