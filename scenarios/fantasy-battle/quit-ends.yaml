game: fantasy-battle
description: Under the other reading, a quit stops the game.
# A quit may also leave the others to play.
engineOnly: true
rules: { quit: end }
input: |
  Red
  h
  Blue
  e
  Green
  c
  quit
  q
