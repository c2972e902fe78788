solution: solution
title: Savings growth table
inputs:
  starting deposit: ["{10000.00..9000000.00}", "{10000..9000000}", "1000000"]
  interest rate: ["{0.50..12.00}", "{1..12}"]
  number of years: ["{1..25}"]
optional: ["Year          Interest             Balance"]
