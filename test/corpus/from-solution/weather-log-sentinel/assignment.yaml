solution: solution
title: Weather log
inputs:
  enter a temperature: ["{1..110}", "{30..90}", "{-40..-1}", "-12", "0", "-999"]
optional: ["Weather Log"]
