solution: solution
title: Shopping cart and receipt
inputs:
  your choice: ["1", "1", "1", "1", "2", "2", "3", "4", "7"]
  item name: [milk, bread, apples, soap]
  unit price: ["{0.50..20.00}"]
  quantity: ["{1..6}"]
  item to remove: [milk, bread, apples, soap]
optional: ["RECEIPT", "Thank you for shopping"]
