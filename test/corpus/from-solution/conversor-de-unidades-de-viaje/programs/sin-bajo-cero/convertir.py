print("--- Conversor ---")
print("1: km a millas")
print("2: kg a libras")
print("3: litros a galones")
print("4: celsius a fahrenheit")
opcion = int(input("Opción: "))

if opcion in range(1,5):
    x = float(input("Introduce la cantidad: "))
    if x < 0:
        print("Error, cantidad negativa")
    elif opcion == 1:
        print(f"Son {x/1.609344:.2f} millas")
    elif opcion == 2:
        print(f"Son {x*2.20462:.2f} libras")
    elif opcion == 3:
        print(f"Son {x/3.78541:.2f} galones")
    elif opcion == 4:
        print(f"Son {x*9/5+32:.2f} grados fahrenheit")
else:
    print("Error, opción desconocida")
