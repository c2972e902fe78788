def menu():
    print("-" * 40)
    print("1=C to F   2=F to C   3=Table   4=Quit")
    return int(input(">> "))

done = 0
pick = menu()
while pick != 4:
    if pick == 1 or pick == 2:
        temp = float(input("Enter the temperature to convert: "))
        if pick == 1:
            print("Result:", round(temp * 1.8 + 32, 2), "Fahrenheit")
        else:
            print("Result:", round((temp - 32) / 1.8, 2), "Celsius")
        done += 1
    elif pick == 3:
        t = int(input("Enter the starting Celsius value: "))
        end = int(input("Enter the ending Celsius value: "))
        print("Celsius", "Fahrenheit", sep="\t")
        while t <= end:
            print(t, round(t * 1.8 + 32, 2), sep="\t")
            t += 5
    else:
        print("Sorry,", pick, "is not on the menu")
    pick = menu()
print("You converted", done, "temperatures. Goodbye!")
