solution: solution
title: Change from the till
inputs:
  amount in cents: ["{1..99}", "{100..499}", "{500..2000}", "0", "1", "5", "25", "100", "141", "200", "272", "-7"]
optional: ["Your change"]
