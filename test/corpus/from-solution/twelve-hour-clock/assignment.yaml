solution: solution
title: Twelve-hour clock
inputs:
  enter the hour: ["{0..23}", "{0..23}", "{0..23}", "{0..25}", "0", "12", "24"]
  enter the minute: ["{0..59}", "{0..59}", "{0..59}", "{0..9}", "{58..61}"]
  convert another: ["y", "y", "n"]
