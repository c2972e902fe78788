solution: solution
title: Getting warm
inputs:
  your guess: ["{1..30}", "{1..30}", "{1..30}", "{1..30}", "0", "{31..40}"]
optional: ["I am thinking of a number"]
