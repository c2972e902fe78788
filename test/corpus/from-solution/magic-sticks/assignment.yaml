solution: solution
title: Sticks
inputs:
  how many do you take: ["{1..3}", "{1..3}", "{1..3}", "{1..3}", "{1..3}", "{1..3}", "{1..3}", "{1..3}", "{1..3}", "{-20..-1}", "0", "{4..6}"]
