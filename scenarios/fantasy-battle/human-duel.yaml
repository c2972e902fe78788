game: fantasy-battle
description: Two Humans fight to the end, with capital letters at the menus.
seed: 387
input: |
  Red
  H
  Blue
  H
  quit
  A
  Blue
  A
  Red
  A
  Blue
  A
  Red
  A
  Blue
  A
  Red
  A
  Blue
