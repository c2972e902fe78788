game: fantasy-battle
description: The first player is killed by the second, and the third moves next.
seed: 801
input: |
  Red
  h
  Blue
  h
  Green
  e
  quit
  a
  Blue
  a
  Red
  a
  Red
  a
  Blue
  a
  Red
  a
  Red
  a
  Blue
  a
  Red
  a
  Blue
  a
  Green
  a
  Blue
