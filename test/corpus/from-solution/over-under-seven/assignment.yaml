solution: solution
title: Over or under seven
inputs:
  your stake: ["{1..15}", "{1..15}", "{1..15}", "10", "25", "50", "{20..70}", "-5", "0"]
  your call: [u, o, s]
optional: ["Welcome to the dice table"]
