solution: solution
title: Zodiac sign from a birthday
inputs:
  birth month: ["{1..12}", "{1..6}", "{7..12}", "2", "4", "12", "0", "13"]
  birth day: ["{1..28}", "{18..23}", "{19..23}", "1", "29", "30", "31", "0", "32"]
optional: ["Zodiac Finder"]
