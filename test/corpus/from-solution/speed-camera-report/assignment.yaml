solution: solution
title: Speed camera report
inputs:
  "Speed limit:": ["30", "50", "50", "60"]
  0 to stop: ["{20..60}", "{40..90}", "{40..90}", "{51..75}", "50", "60", "70", "{-9..-1}", "0", "0"]
