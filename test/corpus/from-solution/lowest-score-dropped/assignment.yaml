solution: solution
title: Lowest score dropped
inputs:
  enter score: ["{0..100}", "{50..80}", "{70..100}", "{88..100}", "100", "90", "80", "70", "60", "0", "{101..120}", "{-20..-1}"]
optional: ["Test Average Calculator"]
