solution: solution
title: One-card War
inputs:
  how many rounds: ["{1..12}", "{1..4}", "{5..12}", "0", "-2"]
optional: ["Round ", "Thanks for playing"]
