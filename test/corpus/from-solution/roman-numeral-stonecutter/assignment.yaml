solution: solution
title: The stonecutter's numerals
inputs:
  enter a number: ["{1..10}", "{11..99}", "{100..999}", "{1000..3999}", "444", "1994", "3999", "4000", "-5", "0"]
optional: ["Goodbye"]
