solution: solution
title: Three loses
inputs:
  Your square: ["{1..9}", "{1..9}", "{1..9}", "{0..10}"]
