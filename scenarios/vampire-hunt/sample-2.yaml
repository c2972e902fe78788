game: vampire-hunt
description: The handout's second sample run, won by cheating.
# This seed gives the same draws, for a program that can only be handed a seed.
seed: 9984
draws:
  victimX: [7]
  victimY: [6]
  blood: [10]
  arrow: [0, 2, 1]
input: |
  1
  7 4
  7 5
  7 7
  7 6
