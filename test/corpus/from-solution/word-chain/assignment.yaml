solution: solution
title: Word chain
inputs:
  "*": [eagle, egg, eat, tiger, tree, tent, rabbit, river, rose, goat, gate, ear]
