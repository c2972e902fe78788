solution: solution
title: Random sentences
inputs:
  How many sentences: ["{1..6}", "{1..6}", "{1..6}", "0", "7"]
