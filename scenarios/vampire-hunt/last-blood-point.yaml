game: vampire-hunt
description: A bite at 1 blood point still wins.
# This seed gives the same draws, for a program that can only be handed a seed.
seed: 13437
draws:
  victimX: [2]
  victimY: [0]
  blood: [5]
  arrow: [2, 1, 1, 0]
input: |
  1
  0 2
  5 4
  2 9
  3 1
  2 0
