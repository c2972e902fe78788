game: fantasy-battle
description: A pass changes nothing, and those who quit leave the others to play.
# A table may follow a pass, and a quit may end the program.
engineOnly: true
input: |
  Red
  h
  Blue
  e
  Green
  c
  quit
  p
  P
  q
  Q
