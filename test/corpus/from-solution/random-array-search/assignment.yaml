solution: solution
title: Searching a random array
inputs:
  how many numbers: ["{5..20}"]
  value to search for: ["{1..30}", "{1..15}", "{16..35}", "0"]
optional: ["Goodbye"]
