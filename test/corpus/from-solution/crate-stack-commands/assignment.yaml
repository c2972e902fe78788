solution: solution
title: A stack of crates
inputs:
  command: ["push {1..9}", "push {10..49}", "push {50..99}", "push 5", "push 0", "pop", "peek", "size", "show", "lift", "quit"]
optional: ["Goodbye"]
