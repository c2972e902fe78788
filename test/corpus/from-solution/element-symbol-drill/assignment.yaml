solution: solution
title: Element Symbol Drill
inputs:
  how many questions: ["{1..8}", "8", "0", "12"]
  the symbol for: ["Au", "Ag", "Fe", "Na", "K", "Pb", "Cu", "Sn", "au", "fe", "k", "pb", "NA", "CU", "Si"]
optional: ["Element Symbol Drill", "Keep studying"]
