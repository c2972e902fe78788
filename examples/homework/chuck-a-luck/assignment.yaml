# Your program, by path from this file. Students are held to what it prints.
solution: solution/
title: Chuck-a-luck

# A piece of each of the solution's prompts, and the lines that may be typed there. Nothing else is ever typed.
inputs:
  # Small bets keep a game going. The wider range holds bets that must be refused.
  your bet: ["{1..4}", "{-1..15}"]
  pick a face: ["{1..6}"]
