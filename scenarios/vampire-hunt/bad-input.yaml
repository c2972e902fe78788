game: vampire-hunt
description: Nonsense is asked again, and costs nothing.
# The handout has no complaints.
engineOnly: true
draws:
  victimX: [4]
  victimY: [5]
  blood: [6]
  arrow: [1]
input: |
  yes
  2
  0
  ten 3
  10 0
  -1 4
  1.5 2
  4
  4
  4 5
