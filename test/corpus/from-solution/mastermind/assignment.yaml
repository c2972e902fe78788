solution: solution
title: Mastermind
inputs:
  enter guess:
    - "{1..6}{1..6}{1..6}{1..6}"
    - "{1..3}{1..3}{4..6}{4..6}"
    - "{1..2}{1..2}{1..2}{1..2}"
    - "1234"
    - "6655"
    - "123"
    - "12345"
    - "1237"
    - "0123"
    - abcd
optional: ["Welcome to Mastermind", "I picked"]
