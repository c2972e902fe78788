out = 0
till = 0
while True:
    print("1) Rent 2) Return 3) Status 4) Quit")
    c = input("Choice: ")
    if c == "1":
        n = int(input("How many bikes? "))
        if n <= 0: print("Invalid number.")
        elif out + n > 6: print("Not enough bikes.")
        else:
            out += n
            print(f"Rented {n}. Bikes left: {6-out}")
    elif c == "2":
        if out == 0: print("No bikes are out.")
        else:
            fee = 5 + (int(input("Hours used? ")) - 1) * 3
            if fee > 20: fee = 20
            till += fee
            out -= 1
            print(f"Charge: ${fee}")
    elif c == "3": print(f"In shop: {6-out}, out: {out}, till: ${till}")
    elif c == "4": break
    else: print("Invalid choice.")
print(f"Closing with ${till}")
