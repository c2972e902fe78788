game: fantasy-battle
description: An Elf doubles its damage, and a Cyberdemon adds 50.
seed: 103
input: |
  Green
  e
  Red
  c
  quit
  a
  Red
  a
  Green
  a
  Red
  a
  Green
