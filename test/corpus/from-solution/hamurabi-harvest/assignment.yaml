solution: solution
title: Hamurabi
inputs:
  "to feed": ["{100..300}", "200", "250", "{0..120}", "0", "700"]
  "to plant": ["{0..200}", "{50..400}", "0"]
optional: ["Hail, Hamurabi"]
