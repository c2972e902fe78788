solution: solution
title: ATM
inputs:
  choice: ["1", "2", "2", "2", "3", "3", "3", "3", "4", "0", "5"]
  amount to deposit: ["{1..150}", "2", "20", "50", "0", "-10"]
  amount to withdraw: ["20", "40", "100", "200", "200", "500", "30", "255", "0", "-20"]
optional: ["Welcome to the ATM", "Goodbye"]
