solution: solution
title: What comes next?
inputs:
  "*": ["{7..17}", "{10..14}", "{10..14}"]
optional: ["Sequence quiz"]
