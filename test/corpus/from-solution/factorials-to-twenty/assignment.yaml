solution: solution
title: Factorial table
inputs: {}
optional: ["factorial"]
