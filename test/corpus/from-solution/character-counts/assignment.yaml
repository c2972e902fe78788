solution: solution
title: Character counts
inputs:
  line of text: ["Hello, World!", "I have 2 cats and 10 fish.", "rhythm", "Apollo 11 landed in 1969", "AEIOU and sometimes y", "Room 404", "Is it Friday yet?", "90210", "the quick brown fox jumps over the lazy dog", "Meet me at 7:30, OK?", "education", "Up, up and away"]
