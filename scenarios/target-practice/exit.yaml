game: target-practice
description: An empty field does not end the game, but exit does.
input: |
  exit
