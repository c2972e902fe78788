solution: solution
title: Cut the deck
inputs: {}
optional: ["Cutting the deck"]
