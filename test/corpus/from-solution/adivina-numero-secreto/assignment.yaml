solution: solution
title: Adivina el número secreto
inputs:
  escribe tu número: ["{1..20}", "{1..10}", "{11..20}", "1", "20", "0", "21"]
optional: ["Adivina el número", "He pensado un número", "Gracias por jugar"]
