solution: solution
title: Addition drill
inputs:
  level: ["1", "2", "3", "{1..3}", "0", "4"]
  what is: ["{0..18}", "{0..1998}"]
