solution: solution
title: Plus or minus
inputs:
  what is: ["{0..10}", "{0..6}"]
  try again: ["{0..10}", "{0..6}"]
