solution: solution
title: Two dice tally
inputs:
  how many rolls: ["{10..100}", "{100..1000}", "{1000..5000}", "10", "5000", "{0..9}", "{5001..6000}"]
optional: ["Dice Simulator"]
