solution: solution
title: Odd or even fingers
inputs:
  how many rounds: ["{1..5}"]
  your call: [odd, even]
  how many fingers: ["{0..5}", "{0..5}", "{0..5}", "{6..9}", "-1"]
  play again: ["y", "n"]
optional: ["Odd or Even", "Round 1", "Round 2", "Round 3", "Round 4", "Round 5", "Thanks for playing"]
