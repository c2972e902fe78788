solution: solution
title: Lemonade stand
inputs:
  how many cups: ["{0..50}", "{0..15}", "0"]
  price per cup: ["{0.25..2.50}", "1.00", "2.00"]
optional: ["Welcome to your lemonade stand", "Thanks for playing"]
