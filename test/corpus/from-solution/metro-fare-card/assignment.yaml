solution: solution
title: Metro fare card
inputs:
  your choice: ["1", "2", "3", "4", "7"]
  dollars to add: ["{1..30}", "45", "60", "0", "-5"]
  how many zones: ["1", "2", "3", "0", "5"]
optional: ["Metro Card Kiosk", "Thanks for riding"]
