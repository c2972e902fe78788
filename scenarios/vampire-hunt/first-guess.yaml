game: vampire-hunt
description: A right first guess wins, and no arrow flies.
# This seed gives the same draws, for a program that can only be handed a seed.
seed: 323
draws:
  victimX: [3]
  victimY: [8]
  blood: [7]
input: |
  0
  3 8
