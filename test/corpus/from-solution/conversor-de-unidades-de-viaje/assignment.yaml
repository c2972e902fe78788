solution: solution
title: Conversor de unidades de viaje
inputs:
  elige una: ["1", "2", "3", "4", "{1..4}", "0", "7"]
  cantidad a convertir: ["{0.50..99.99}", "{100.0..900.0}", "{1..60}", "0", "-3.5", "-18"]
optional: ["CONVERSOR DE VIAJE", "Buen viaje"]
