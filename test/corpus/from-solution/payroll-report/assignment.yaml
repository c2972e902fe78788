solution: solution
title: Payroll Report
inputs:
  how many employees: ["{2..4}", "{2..4}", "{1..6}", "1", "6", "0", "7"]
  "name:": ["Ana", "Ben", "Chloe", "Dmitri", "Esther", "Farid", "Gwen", "Maximilian"]
  hours worked: ["{1..39}", "{20..39}", "{41..60}", "{41..79}", "40", "41", "0", "80", "81", "-3"]
  hourly rate: ["{9.0..40.0}", "{9.0..40.0}", "{9..40}", "12.50", "17.30"]
optional: ["Weekly Payroll"]
