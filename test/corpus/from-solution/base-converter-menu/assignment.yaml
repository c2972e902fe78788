solution: solution
title: Number converter
inputs:
  your choice: ["1", "2", "3", "{1..3}", "4", "7"]
  enter a number: ["{1..20}", "{21..255}", "{256..3999}", "{1..3999}", "1", "16", "1994", "3999", "0", "4000", "-5"]
optional: ["Goodbye"]
