game: fantasy-battle
description: A lone player wins at once.
seed: 3
input: |
  Red
  b
  quit
