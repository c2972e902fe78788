solution: solution
title: Bus seat booking
inputs:
  your choice: ["1", "1", "1", "2", "3", "4", "5", "{0..8}"]
  seat to book: ["{1..6}", "{0..7}"]
  seat to cancel: ["{1..6}", "{0..7}"]
optional: ["Shuttle Bus Booking", "Goodbye"]
