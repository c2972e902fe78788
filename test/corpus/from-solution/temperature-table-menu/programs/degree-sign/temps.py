def c_to_f(c):
    return c * 9 / 5 + 32

def f_to_c(f):
    return (f - 32) * 5 / 9

while True:
    print("1 - Celsius to Fahrenheit")
    print("2 - Fahrenheit to Celsius")
    print("3 - Conversion table")
    print("4 - Quit")
    choice = input("What would you like to do? ")
    if choice == "1":
        c = float(input("Temperature in °C: "))
        print(f"{c}°C = {c_to_f(c):.1f}°F")
    elif choice == "2":
        f = float(input("Temperature in °F: "))
        print(f"{f}°F = {f_to_c(f):.1f}°C")
    elif choice == "3":
        start = int(input("From: "))
        stop = int(input("To: "))
        for c in range(start, stop + 1, 5):
            print(f"{c}°C = {c_to_f(c):.1f}°F")
    elif choice == "4":
        print("Bye")
        break
    else:
        print("Invalid input, try again")
    print()
