solution: solution
title: Fir tree greeting card
inputs: {}
optional: []
