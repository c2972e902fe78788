solution: solution
title: Pig Latin
inputs:
  enter a sentence: ["hello world", "I like green apples", "The quick brown fox", "string", "eat an orange", "my dog can fly", "Open the door", "you are under arrest", "School starts in August", "banana", "three blind mice", "we try every day"]
