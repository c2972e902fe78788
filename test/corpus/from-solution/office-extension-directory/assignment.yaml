solution: solution
title: Office phone directory
inputs:
  your choice: ["1", "2", "3", "4", "5", "8"]
  new name: ["Ann", "Anna", "Omar", "Kei"]
  department: ["Sales", "Legal", "Shipping"]
  extension: ["{100..999}"]
  name to remove: ["Ann", "Anna", "Omar", "Kei"]
  name to find: ["Ann", "Anna", "Omar", "Kei"]
optional: ["Goodbye", "1) Add"]
