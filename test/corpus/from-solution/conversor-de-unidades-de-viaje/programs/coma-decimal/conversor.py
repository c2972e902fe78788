import sys

def mostrar(numero, unidad):
    texto = "%.2f" % numero
    print("Equivale a " + texto.replace(".", ",") + " " + unidad + ".")

print("¡Hola! Bienvenido al convertidor")
print("[1] km->millas  [2] kg->libras  [3] litros->galones  [4] Celsius->Fahrenheit")
eleccion = input("Tu elección: ").strip()
if eleccion not in ("1", "2", "3", "4"):
    print("Elección incorrecta, adiós")
    sys.exit()

valor = float(input("Escribe el valor: ").replace(",", "."))

if eleccion == "4":
    mostrar(valor * 9/5 + 32, "grados Fahrenheit")
elif valor < 0:
    print("¡El valor no puede ser menor que 0!")
elif eleccion == "1":
    mostrar(valor / 1.609344, "millas")
elif eleccion == "2":
    mostrar(valor * 2.20462, "libras")
else:
    mostrar(valor / 3.78541, "galones")
