solution: solution
title: Savings account
inputs:
  Your choice: ["1", "2", "3", "4", "1", "2", "3", "5", "9"]
  Amount to deposit: ["{1..500}", "19.99", "250.75"]
  Amount to withdraw: ["{1..400}", "42.37", "1000", "5000"]
