solution: solution
title: Treasure
inputs:
  :: ["{1..5}"]
