game: vampire-hunt
description: The prompt follows the cave's size, and a big arrow is a hit.
# These are not the handout's rules.
engineOnly: true
rules: { caveSize: 8, bloodMax: 12, arrowMax: 3 }
draws:
  victimX: [7]
  victimY: [1]
  blood: [12]
  arrow: [3]
input: |
  0
  8 0
  0 0
  7 1
