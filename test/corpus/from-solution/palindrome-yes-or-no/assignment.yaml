solution: solution
title: Palindrome check
inputs:
  a phrase: ["racecar", "noon", "Level", "hello", "reader", "abca", "Never odd or even", "Was it a car, or a cat I saw?", "top spot", "open the door", "12321", "1231", "{100..999}", "{a..z}"]
  check another: ["y", "n"]
optional: ["Goodbye"]
