from random import choice
import time

numeros = list(range(1,21))
numero_secreto = choice(numeros)
#print(numero_secreto)
probados = []

print("Hola! Voy a pensar un numero...")
time.sleep(0.5)
print("Listo 😀")

while len(probados) < 5 and numero_secreto not in probados:
  if probados != []:
    print("Ya probaste:", probados)
  r = int(input("Tu respuesta -> "))
  if r not in numeros:
    print("⚠ Tiene que estar entre 1 y 20")
  else:
    probados.append(r)
    if r < numero_secreto:
      print("Mi número es más grande ⬆")
    if r > numero_secreto:
      print("Mi número es más pequeño ⬇")

if numero_secreto in probados:
  if len(probados)==1:
    print("🎉 Ganaste!! Solo usaste 1 intento")
  else:
    print("🎉 Ganaste!! Usaste",len(probados),"intentos")
else:
  print("Has perdido, mi número era",numero_secreto)
