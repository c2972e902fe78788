solution: solution
title: Caesar cipher
inputs:
  your choice: ["1", "1", "2", "2", "3", "{4..6}"]
  message: ["hello", "Attack at Dawn", "xyz abc", "Meet me in Room 42, Zoe!", "The quick brown fox", "ZEBRA", "{a..z}{a..z}{a..z}{a..z}"]
  shift: ["{1..25}"]
optional: ["Goodbye"]
