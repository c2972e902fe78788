solution: solution
title: Rock, paper, scissors, lizard, Spock
inputs:
  your move: [rock, paper, scissors, lizard, spock, stone]
  play again: ["y", "y", "y", "y", "n"]
optional: ["Welcome to rock", "Thanks for playing"]
