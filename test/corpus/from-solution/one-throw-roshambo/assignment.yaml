solution: solution
title: One throw of rock, paper, scissors
inputs:
  your move: ["rock", "paper", "scissors", "lizard"]
optional: ["Thanks for playing"]
