solution: solution
title: Seat booking
inputs:
  choice: ["1", "1", "2", "2", "2", "2", "2", "3", "3", "3", "4", "4", "5", "{0..6}"]
  row: ["{1..3}", "{1..3}", "{1..3}", "{0..4}"]
  seat: ["{1..4}", "{1..4}", "{1..2}", "{0..5}"]
optional: ["Little Theatre", "Goodbye"]
