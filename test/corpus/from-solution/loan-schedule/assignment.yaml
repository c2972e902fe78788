solution: solution
title: Loan repayment schedule
inputs:
  loan amount: ["{100.00..20000.00}", "{500..9000}", "100", "99.99", "-500"]
  interest rate: ["{0.50..29.99}", "{1..18}", "0", "30", "30.5", "-1"]
  number of months: ["{2..24}", "{3..12}", "2", "24", "1", "0", "25"]
optional: ["Loan Repayment Schedule"]
