solution: solution
title: Dice Tally
inputs:
  how many rolls: ["{1..30}", "{1..30}", "{1..30}", "{-2..0}", "{31..40}"]
optional: ["Dice Tally", "Results"]
