solution: solution
title: Cows and bulls
inputs:
  your guess: ["{1..2}{3..4}56", "{5..6}1{3..4}2", "3{5..6}{1..2}4", "42{5..6}1", "{1..6}{1..6}{1..6}{1..6}", "2{4..6}13", "{1..2}{3..4}{5..6}"]
optional: ["Cows and Bulls", "I have a code"]
