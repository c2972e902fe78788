solution: solution
title: Dictionary hunt
inputs:
  Guess: ["bake", "bark", "cake", "card", "lake", "lark", "mark", "ward", "fish", "make"]
