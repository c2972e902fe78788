print("""Menú
1) km a millas
2) kilos a libras
3) litros a galones
4) °C a °F""")
op=int(input("¿Qué deseas hacer? "))
if op==1:
    km=float(input("Ingresa los kilómetros: "))
    if km<0:
        print("No existen distancias negativas")
    else:
        print(km,"km son",round(km/1.609344,2),"millas")
elif op==2:
    kg=float(input("Ingresa los kilos: "))
    if kg<0:
        print("No existen pesos negativos")
    else:
        print(kg,"kilos son",round(kg*2.20462,2),"libras")
elif op==3:
    l=float(input("Ingresa los litros: "))
    if l<0:
        print("No existen litros negativos")
    else:
        print(l,"litros son",round(l/3.78541,2),"galones")
elif op==4:
    c=float(input("Ingresa los grados: "))
    print(c,"°C son",round(c*1.8+32,2),"°F")
else:
    print("Esa opcion no existe")
