solution: solution
title: Making change
inputs:
  price: ["{0.01..20.00}", "{0.01..20.00}", "{0.01..5.00}", "{0.01..5.00}", "5.00", "0"]
  payment: ["20.00", "10.00", "5.00", "{0.01..25.00}"]
optional: ["Change Maker", "Goodbye"]
