solution: solution
title: Cho-han
inputs:
  your bet: ["{1..60}", "{1..60}", "{1..60}", "{1..30}", "{1..30}", "100", "{-5..250}", "-5", "0"]
  cho or han: [cho, han, cho, han, CHO, HAN]
optional: ["Welcome to the dice house"]
