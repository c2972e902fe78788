solution: solution
title: Rps
inputs:
  paper or scissors: ["rock", "paper", "scissors"]
  play again: ["yes", "no"]
optional: ["Thanks for playing"]
