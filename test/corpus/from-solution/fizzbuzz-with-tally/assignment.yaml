solution: solution
title: FizzBuzz with a tally
inputs:
  count up to: ["{1..14}", "{15..50}", "{51..100}", "1", "15", "30", "0", "-4"]
optional: ["=== FizzBuzz ===", "Thanks for playing"]
