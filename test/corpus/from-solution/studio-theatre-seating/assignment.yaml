solution: solution
title: Studio theatre seating chart
inputs:
  your choice: ["2", "2", "2", "2", "1", "3", "3", "4", "7"]
  row number: ["{1..4}", "{1..4}", "2", "2", "3", "0", "5"]
  seat number: ["{1..6}", "{1..6}", "3", "3", "6", "0", "7"]
optional: ["Studio Theatre Box Office", "Goodbye"]
