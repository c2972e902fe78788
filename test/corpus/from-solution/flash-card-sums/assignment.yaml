solution: solution
title: Flash card sums
inputs:
  how many cards: ["{1..5}"]
  how much is: ["{2..18}"]
optional: ["Welcome to", "Goodbye"]
