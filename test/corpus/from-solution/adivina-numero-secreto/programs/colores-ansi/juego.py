import random
import os

ROJO = "\033[91m"
VERDE = "\033[92m"
AMARILLO = "\033[93m"
FIN = "\033[0m"

os.system("cls" if os.name == "nt" else "clear")
print(AMARILLO + "*** JUEGO DE ADIVINAR ***" + FIN)
secreto = random.randint(1,20)
intentos = 0

while intentos < 5:
    n = int(input("Dime un número del 1 al 20: "))
    if n<1 or n>20:
        print(AMARILLO + "Ese número no vale" + FIN)
        continue
    intentos += 1
    if n < secreto:
        print(ROJO + "Muy bajo" + FIN)
    elif n > secreto:
        print(ROJO + "Muy alto" + FIN)
    else:
        print(f"{VERDE}¡Felicidades! Lo adivinaste en {intentos} intentos{FIN}")
        break
else:
    print(f"{ROJO}Perdiste :( el número era el {secreto}{FIN}")
