solution: solution
title: Password checklist
inputs:
  enter a password: ["Maple#Tree42", "Tiger7!x", "Tige7!x", "river$stone5", "RIVER%STONE5", "Cloudy@Night", "Window2Frame", "Window_2Frame", "Salt&Pepper0", "9Lives!Cats", "maple", "12345678", "ABC", "???", "longlowercase"]
optional: ["Password checker"]
