solution: solution
title: State capitals quiz
inputs:
  how many questions: ["{1..8}", "{1..3}", "8", "0", "9", "-2"]
  capital of: [Denver, Baton Rouge, Boston, Santa Fe, Albany, Columbus, Salem, Austin, denver, santa fe, AUSTIN, Houston, Baton]
optional: ["Welcome to", "Thanks for playing"]
