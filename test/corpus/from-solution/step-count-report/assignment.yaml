solution: solution
title: Step count report
inputs:
  daily goal: ["5000", "8000", "10000"]
  number of days: ["{2..7}", "{2..7}", "{3..6}", "{1..7}", "0", "{8..10}"]
  steps on day: ["{0..14000}", "{2000..12000}", "{2000..12000}", "5000", "8000", "10000"]
