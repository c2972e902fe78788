solution: solution
title: Giant duel
inputs:
  Jab: ["1", "1", "1", "2", "2", "2", "3", "3", "3", "{4..5}"]
