solution: solution
title: A calendar page
inputs:
  month number: ["{1..12}", "{1..12}", "2"]
  year: ["{1900..2100}", "1900", "2000", "2024", "2100"]
  weekday of the: ["{0..6}"]
