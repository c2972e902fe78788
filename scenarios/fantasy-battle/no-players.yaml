game: fantasy-battle
description: Nobody joins.
# The handout has no text for this.
engineOnly: true
input: |
  QUIT
