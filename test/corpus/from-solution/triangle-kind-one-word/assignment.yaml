solution: solution
title: Triangle kind in one word
inputs:
  three sides: ["{1..9} {1..9} {1..9}", "4 4 4", "11 11 11", "5 5 8", "5 8 5", "8 5 5", "3 4 5", "9 6 7", "1 2 3", "7 3 4", "2 4 2", "2 2 9", "10 2 3", "3 12 4"]
optional: []
