game: vampire-hunt
description: A hit at 1 blood point ends the game.
# This seed gives the same draws, for a program that can only be handed a seed.
seed: 12080
draws:
  victimX: [9]
  victimY: [9]
  blood: [5]
  arrow: [2, 2, 2]
input: |
  0
  0 0
  9 0
  0 8
