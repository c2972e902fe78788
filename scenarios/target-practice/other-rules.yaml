game: target-practice
description: The other bearing and physics, and a limit that the error follows.
# These are not the default rules.
engineOnly: true
rules: { bearing: math, velocity: 90, gravity: 32, maxCannons: 1 }
input: |
  add
  cannon
  0
  0
  2
  add
  cannon
  fire
  0
  90
  45
  exit
