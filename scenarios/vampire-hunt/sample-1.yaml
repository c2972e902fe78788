game: vampire-hunt
description: The handout's first sample run, lost at exactly 0 blood points.
# This seed gives the same draws, for a program that can only be handed a seed.
seed: 190410
draws:
  victimX: [0]
  victimY: [6]
  blood: [5]
  arrow: [1, 2, 1, 0, 1]
input: |
  0
  0 2
  1 2
  1 1
  4 4
  4 9
