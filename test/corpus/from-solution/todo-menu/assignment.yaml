solution: solution
title: To-do list
inputs:
  choice: ["1", "1", "1", "1", "2", "2", "2", "3", "3", "4", "4", "5", "{6..9}"]
  task to add: ["buy milk", "laundry", "read chapter 4", "walk the dog", "pay rent", "study"]
  task number: ["{1..3}", "{1..3}", "{0..6}"]
