solution: solution
title: Telegraph line
inputs:
  message to send: ["SOS", "Hello World", "the quick brown fox jumps over the lazy dog", "Gate {0..9}", "call 0123456789", "{a..z}", "Wait, stop!", "{100..999}"]
optional: ["Telegraph Office"]
