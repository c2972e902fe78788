solution: solution
title: Rock, paper, scissors
inputs:
  How many rounds: ["{1..7}"]
  Your move: ["rock", "paper", "scissors"]
