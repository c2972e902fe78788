solution: solution
title: Quantity discount
inputs:
  price of one item: ["{0.50..99.99}"]
  quantity: ["{1..9}", "{10..19}", "{20..49}", "{50..120}", "10", "20", "50"]
tolerance: 0.01
