game: fantasy-battle
description: Both of a Balrog's attacks are demonic, and the damage is announced.
# The second attack may get no bonus, and the damage line is ours.
engineOnly: true
rules: { announceDamage: true }
draws:
  strength: [40, 120]
  hitPoints: [10, 10]
  damage: [3, 4, 10, 10, 10]
  demonic: [5, 1, 6, 100]
input: |
  Red
  b
  Blue
  h
  quit
  a
  Blue
  a
  Red
  a
  Blue
