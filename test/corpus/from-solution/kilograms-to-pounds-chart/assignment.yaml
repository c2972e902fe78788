solution: solution
title: Kilograms to pounds chart
inputs: {}
optional: ["Weight conversion chart", "-----"]
