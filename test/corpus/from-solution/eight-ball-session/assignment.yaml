solution: solution
title: Magic 8-Ball
inputs:
  your question: ["Will I pass?", "Is it going to rain today?", "Should I buy {2..9} cats?", "Really?", "Am I lucky?", "tell me a joke", "What? No way", "quit", "QUIT"]
optional: ["Welcome to the Magic 8-Ball"]
