solution: solution
title: Card memory
inputs:
  first position: ["{1..6}"]
  second position: ["{1..6}"]
optional: ["Welcome to Card Memory", "Thanks for playing"]
