solution: solution
title: A month from a hat
inputs: {}
optional: []
