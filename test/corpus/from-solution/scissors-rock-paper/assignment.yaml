solution: solution
title: Scissors, rock, paper
inputs:
  enter scissors: ["{0..2}", "0", "1", "2", "3", "-1"]
optional: ["Welcome", "Thanks for playing"]
