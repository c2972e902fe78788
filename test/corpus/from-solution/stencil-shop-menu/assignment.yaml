solution: solution
title: Stencil shop
inputs:
  your choice: ["1", "2", "3", "4", "7", "0"]
  square side: ["{1..8}"]
  rectangle width: ["{1..8}", "1"]
  rectangle height: ["{1..8}", "1"]
  triangle height: ["{1..8}"]
optional: ["Welcome to the Stencil Shop", "Goodbye"]
