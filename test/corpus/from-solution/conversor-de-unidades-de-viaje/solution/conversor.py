KM_POR_MILLA = 1.609344
LIBRAS_POR_KG = 2.20462
LITROS_POR_GALON = 3.78541

print("CONVERSOR DE VIAJE")
print("1. Kilómetros a millas")
print("2. Kilogramos a libras")
print("3. Litros a galones")
print("4. Celsius a Fahrenheit")
opcion = int(input("Elige una opción: "))

if opcion < 1 or opcion > 4:
    print("Error: opción no válida.")
else:
    cantidad = float(input("Cantidad a convertir: "))
    if opcion != 4 and cantidad < 0:
        print("Error: la cantidad no puede ser negativa.")
    else:
        if opcion == 1:
            resultado, unidad = cantidad / KM_POR_MILLA, "millas"
        elif opcion == 2:
            resultado, unidad = cantidad * LIBRAS_POR_KG, "libras"
        elif opcion == 3:
            resultado, unidad = cantidad / LITROS_POR_GALON, "galones"
        else:
            resultado, unidad = cantidad * 9 / 5 + 32, "grados Fahrenheit"
        print(f"Resultado: {resultado:.2f} {unidad}")
        print("¡Buen viaje!")
