fuel = 15.0
km = 0
spent = 0
while True:
    print("1. Drive\n2. Refuel\n3. Dashboard\n4. Quit")
    c = input("Choice: ")
    if c == "1":
        d = int(input("Distance in km: "))
        if d / 10 > fuel:
            print("Not enough fuel.")
        else:
            fuel = round(fuel - d / 10, 1)
            km += d
            print(f"Fuel left: {fuel:.1f} litres")
    elif c == "2":
        l = int(input("Litres to add: "))
        if fuel + l > 40:
            print("That will not fit.")
        else:
            fuel = round(fuel + l, 1)
            spent += l * 1.5
            print(f"Cost: ${l * 1.5:.2f}")
    elif c == "3":
        print(f"Odometer: {km} km")
        print(f"Fuel: {fuel:.1f} litres")
    elif c == "4":
        break
    else:
        print("Invalid choice.")
print(f"Total distance: {km} km")
print(f"Total spent: ${spent:.2f}")
