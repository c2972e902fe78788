game: fantasy-battle
description: Under the other reading, only a Balrog's first attack is demonic.
# The second attack may get the bonus too.
engineOnly: true
rules: { balrogBonus: first }
draws:
  strength: [40, 100]
  hitPoints: [10, 10]
  damage: [3, 4]
  demonic: [5, 1]
input: |
  Red
  b
  Blue
  h
  quit
  a
  Blue
  q
