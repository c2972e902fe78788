solution: solution
title: Rock, paper, scissors
inputs:
  how many wins: ["{1..5}"]
  your move: [rock, paper, scissors, rock, paper, scissors, rock, paper, scissors, lizard]
optional: ["Welcome to Rock"]
