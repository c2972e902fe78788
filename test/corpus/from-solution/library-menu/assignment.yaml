solution: solution
title: Library desk
inputs:
  book number: ["{1..4}"]
  days late: ["{0..10}", "{0..40}"]
  choice: ["1", "1", "2", "2", "2", "3", "3", "4", "4", "5", "6"]
optional: ["Goodbye"]
