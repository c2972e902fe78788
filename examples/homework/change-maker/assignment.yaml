# Your program, by path from this file. Students are held to what it prints. This one has no chance in it.
solution: solution/
title: Change maker

# A piece of each of the solution's prompts, and the lines that may be typed there. Nothing else is ever typed.
inputs:
  # A range keeps its decimals. Both lists have 5.00, so that the exact price is often paid.
  price: ["{0.01..20.00}", "5.00"]
  amount paid: ["{0.01..20.00}", "5.00", "20.00"]
