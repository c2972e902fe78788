solution: solution
title: Coffee machine
inputs:
  Choice: ["1", "1", "2", "2", "3", "4", "4", "5", "{6..9}"]
  Water to add: ["{0..300}"]
  Beans to add: ["{0..40}"]
