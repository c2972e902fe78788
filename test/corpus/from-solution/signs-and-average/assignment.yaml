solution: solution
title: Signs and average
inputs:
  enter a number: ["{1..100}", "{1..100}", "{1..20}", "{-60..-1}", "{-60..-1}", "0"]
