solution: solution
title: Division quiz
inputs:
  what is: ["{1..6}"]
  second try: ["{1..6}"]
optional: ["Welcome to the Division Quiz", "Goodbye"]
