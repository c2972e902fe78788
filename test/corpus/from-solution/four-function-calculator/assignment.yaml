solution: solution
title: Four-function calculator
inputs:
  first number: ["{1..99}", "{0.5..20.0}", "-2.5", "-14", "0"]
  operator: ["+", "-", "*", "/"]
  second number: ["{1..12}", "{0.5..9.5}", "-3", "0"]
  another calculation: ["y", "n"]
optional: ["Simple Calculator", "Goodbye"]
