solution: solution
title: Grade report
inputs:
  how many students: ["{1..5}", "{0..6}"]
  name of student: [Ada, Ben, Chloe, Dmitri, Esther, Farid, Gwen]
  mark: ["{0..100}", "{60..100}", "{85..100}", "60", "80", "90", "100", "0", "-1", "101"]
optional: ["Grade Report"]
