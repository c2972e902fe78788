game: fantasy-battle
description: Bad names, letters and opponents are asked again.
# The handout has no complaints.
engineOnly: true
input: ["", "Red Knight", "x", "h", "Red Knight", "Синий", "e", "quit", "z", "a", "Red Knight", "синий", "Синий", "q"]
