solution: solution
title: Level-up tutor
inputs:
  difficulty level: ["1", "1", "1", "2", "5"]
  choose the operation: ["1", "2", "3", "4", "9"]
  how much is: ["{0..4}", "{0..18}", "{0..99}"]
