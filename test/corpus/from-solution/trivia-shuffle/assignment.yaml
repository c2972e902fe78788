solution: solution
title: Trivia quiz
inputs:
  your answer: ["A", "B", "C", "D", "{a..d}", "{a..d}"]
optional: ["Welcome to the trivia quiz"]
