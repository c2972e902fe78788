solution: solution
title: Rock, paper, scissors
inputs:
  enter rock: ["{1..3}", "{1..3}", "{1..3}", "{0..4}"]
