solution: solution
title: Vocabulary quiz
inputs:
  translate dog: [perro, perro, Perro, gato]
  translate cat: [gato, gato, GATO, perro]
  translate house: [casa, casa, Casa, mesa]
  translate book: [libro, libro, LIBRO, libre]
  translate water: [agua, agua, Agua, aqua]
  translate milk: [leche, leche, LECHE, agua]
  translate sun: [sol, sol, Sol, luna]
  translate moon: [luna, luna, LUNA, sol]
  translate table: [mesa, mesa, Mesa, tabla]
  translate cheese: [queso, queso, QUESO, leche]
optional: ["Spanish quiz"]
