game: fantasy-battle
description: The handout's sample run.
# Its damage goes up to the attacker's strength, which is only one reading of the rule.
engineOnly: true
rules: { damageCap: strength }
draws:
  strength: [82, 61, 43, 109]
  hitPoints: [15, 13, 11, 11]
  damage: [14, 13, 2, 24, 40, 5, 5, 47, 32, 20, 20, 11, 13, 13, 4, 10, 10]
  demonic: [100, 100, 100, 100, 100, 100, 100, 100, 100, 100, 100, 100]
  magic: [100]
input: |
  Grue
  b
  Tesserac
  c
  Legolas
  e
  John
  h
  quit
  a
  John
  a
  Grue
  a
  Grue
  a
  Legolas
  a
  Legolas
  a
  John
  a
  Tesserac
  a
  Tesserac
  a
  Grue
  a
  John
  a
  Grue
  a
  John
