solution: solution
title: Number plate press
inputs: {}
optional: ["Drive safely"]
