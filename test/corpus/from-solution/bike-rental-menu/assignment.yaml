solution: solution
title: Bike rental
inputs:
  "Choice:": ["1", "1", "2", "2", "2", "3", "3", "4", "{5..7}"]
  How many bikes: ["{1..3}", "{1..6}", "{0..7}"]
  Hours used: ["{1..5}", "{1..10}"]
