solution: solution
title: Bubble sort, pass by pass
inputs:
  how many values: ["{2..8}", "{4..6}", "8", "2", "1", "12"]
  enter value: ["{-99..99}", "{1..30}", "{4..6}"]
optional: ["Bubble Sort Tracer"]
