def menu(reach, odo, paid):
    print("-" * 24)
    for i, word in enumerate(["Drive", "Refuel", "Dashboard", "Quit"]):
        print(str(i + 1) + ":", word)
    ans = input(">> ")
    if ans == "1":
        km = int(input("Kilometers to drive: "))
        if km > reach:
            print("Can't go that far on this much fuel.")
        else:
            reach -= km
            odo += km
            print("Arrived! Fuel remaining:", reach / 10, "L")
    elif ans == "2":
        amount = int(input("Amount of fuel (L): "))
        if amount * 10 > 400 - reach:
            print("No room in the tank for that.")
        else:
            reach += amount * 10
            paid += amount * 1.5
            print("You paid ${:.2f}".format(amount * 1.5))
    elif ans == "3":
        print("Odometer:", odo, "km")
        print("Fuel: E[" + ("#" * (reach // 40)).ljust(10) + "]F", reach / 10, "L")
    elif ans == "4":
        print("TRIP SUMMARY")
        print("Distance:", odo, "km")
        print("Fuel bill: ${:.2f}".format(paid))
        return
    else:
        print(ans, "is not a valid choice.")
    menu(reach, odo, paid)

menu(150, 0, 0)
