solution: solution
title: Crazy eights for one
inputs:
  "Move": ["0", "1", "1", "2", "{1..3}", "{1..6}"]
optional: ["Crazy Eights", "You play"]
