game: target-practice
description: A word that is no command, then one that cannot be added.
# The status block may follow an error or not.
engineOnly: true
input: |
  dance
  add
  banana
  exit
