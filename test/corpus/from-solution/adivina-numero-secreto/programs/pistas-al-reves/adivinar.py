import random

azul='\033[34m'
normal='\033[0m'
numero=random.randrange(1,21)
intento=0
adivinado=False
print(azul+'Adivina mi número (del 1 al 20)'+normal)
while intento<5 and adivinado==False:
    usuario=int(input('Ingresa un número: '))
    if usuario>20 or usuario<1:
        print('Número fuera de rango')
    else:
        intento=intento+1
        if usuario==numero:
            adivinado=True
        elif usuario>numero:
            print('El número secreto es '+azul+'mayor'+normal)
        else:
            print('El número secreto es '+azul+'menor'+normal)
if adivinado:
    print('¡Felicitaciones, acertaste! Usaste',intento,'intentos')
else:
    print('Perdiste. El número secreto era',numero)
