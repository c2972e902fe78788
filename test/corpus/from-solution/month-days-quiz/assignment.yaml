solution: solution
title: Days in the month quiz
inputs:
  How many days: ["31", "31", "30", "{28..31}"]
