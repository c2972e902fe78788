solution: solution
title: Hot and cold locker hunt
inputs:
  which locker: ["{1..15}", "{1..15}", "{1..15}", "1", "15", "0", "16", "20"]
optional: ["A prize is hidden", "Thanks for playing"]
