solution: solution
title: Password maker
inputs:
  how many letters: ["{1..8}"]
  how many symbols: ["{0..4}"]
  how many digits: ["{0..4}"]
  make another: ["y", "y", "n"]
optional: ["Welcome to the password maker"]
