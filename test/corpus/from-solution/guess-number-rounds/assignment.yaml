solution: solution
title: Guess the number
inputs:
  your guess: ["{1..50}", "{1..50}", "{1..50}", "{1..50}", "{1..50}", "{1..50}", "{1..50}", "{1..50}", "{1..50}", "{-20..-1}", "0", "{51..76}"]
  play again: ["y", "n", "Y", "N"]
