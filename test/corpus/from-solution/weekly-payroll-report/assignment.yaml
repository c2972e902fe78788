solution: solution
title: Weekly payroll report
inputs:
  number of employees: ["{1..5}"]
  name of employee: [Cook, Cashier, Driver, Porter, Clerk, Baker, Guard, Janitor]
  hours worked: ["{1..39}", "{41..60}", "{20..55}", "40", "0", "60", "{61..80}", "-5"]
  hourly rate: ["{10..30}", "{9.5..35.0}"]
optional: ["Weekly Payroll"]
