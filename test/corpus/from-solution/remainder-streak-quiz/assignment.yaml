solution: solution
title: Remainder quiz
inputs:
  what is the remainder: ["0", "1", "{0..2}", "{0..4}"]
