solution: solution
title: Rock, paper, scissors
inputs:
  wins needed: ["{1..5}", "{1..5}", "{1..5}", "{1..5}", "{1..5}", "{1..5}", "{1..5}", "{1..5}", "{1..5}", "{-20..-1}", "0", "{6..9}"]
  your move: ["rock", "paper", "scissors", "rock", "paper", "scissors", "r", "p", "s", "Rock", "Paper", "Scissors", "zebra", "zebra", "rzebra"]
