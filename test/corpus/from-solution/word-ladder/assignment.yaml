solution: solution
title: Word ladder
inputs:
  "Next word": ["cat", "cot", "cog", "dog", "dot", "hat", "hot", "hog", "HOT", "Cot", "hut", "cart"]
optional: ["Word Ladder"]
