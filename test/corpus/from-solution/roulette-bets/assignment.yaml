solution: solution
title: Roulette
inputs:
  bet amount: ["{1..30}", "{0..120}", "50", "100"]
  kind of bet: ["1", "2", "3"]
  red or black: ["red", "black"]
  odd or even: ["odd", "even"]
  which number: ["{0..36}"]
  play again: ["y", "n"]
optional: ["Welcome to the roulette table", "Thanks for playing"]
