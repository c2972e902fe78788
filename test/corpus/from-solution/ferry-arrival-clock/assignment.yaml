solution: solution
title: When does the ferry arrive?
inputs:
  departure time: ["{0..23} {0..59}", "{0..11} {0..9}", "11 30", "23 30", "12 0", "0 0", "24 10", "9 60", "-1 15"]
  trip length: ["{1..59}", "{60..700}", "{1441..5000}", "30", "0", "1440"]
optional: ["Enjoy the crossing"]
