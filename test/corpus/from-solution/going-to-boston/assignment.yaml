solution: solution
title: Going to Boston
inputs:
  how many rounds: ["{1..4}", "{1..4}", "{2..4}", "0", "5"]
  press enter: [""]
