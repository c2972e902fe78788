solution: solution
title: Name badges
inputs:
  first name: ["nORA", "Tomas", "priya", "KWAME", "Jo"]
  middle name: ["jane", "Elias", "RAY", "-"]
  last name: ["WHITFIELD", "okafor", "Ng", "Silva", "lindQvist", "park"]
optional: ["Here is your badge"]
