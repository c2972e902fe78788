stays = {}
income = 0
while True:
    print("1) Check in\n2) Check out\n3) List rooms\n4) Quit")
    c = int(input("Choice: "))
    if c == 4:
        break
    if c == 3:
        for r in range(1, 6):
            print(f"Room {r}:", stays[r][0] if r in stays else "vacant")
    elif c in (1, 2):
        r = int(input("Room: "))
        if not 1 <= r <= 5:
            print("No such room.")
        elif c == 1:
            if r in stays:
                print("That room is occupied.")
            else:
                stays[r] = (input("Guest name: "), int(input("Nights: ")))
                print("Guest checked in.")
        elif r in stays:
            name, n = stays.pop(r)
            if n >= 7:
                n -= 1
            bill = n * (80 if r < 4 else 120)
            income += bill
            print(f"{name} owes ${bill}.")
        else:
            print("That room is empty.")
    else:
        print("Invalid choice.")
print(f"Total income: ${income}")
