solution: solution
title: Palindromes and vowels
inputs:
  enter a word: [racecar, noon, kayak, deed, Level, Madam, EYE, python, banana, Apple, Umbrella, rhythm, queue, education, window, reader, stressed, "{a..z}"]
  another word: ["y", "n"]
optional: ["Goodbye"]
