solution: solution
title: Doubles and sevens
inputs:
  how many rolls: ["{1..20}", "{1..20}", "{5..15}", "0", "{21..30}", "-3"]
