hall = [list("OOOO"), list("OOOO"), list("OOOO")]
total = 0
print("TICKET DESK")
while True:
    print("1. Show  2. Book  3. Cancel  4. Sales  5. Quit")
    x = input("> ")
    if x == "1":
        for i, row in enumerate(hall):
            print(i + 1, *row)
    elif x in ("2", "3"):
        r = int(input("row: "))
        s = int(input("seat: "))
        if r > 3 or r < 1 or s > 4 or s < 1:
            print("No such seat")
            continue
        cost = 14 - 2 * r
        if x == "2":
            if hall[r-1][s-1] == "X":
                print("Seat is taken")
            else:
                hall[r-1][s-1] = "X"
                total =+ cost
                print("Seat booked, price:", cost)
        elif hall[r-1][s-1] == "X":
            hall[r-1][s-1] == "O"
            total -= cost
            print("Seat cancelled, refund:", cost)
        else:
            print("Seat isnt booked")
    elif x == "4":
        print("Sales:", total)
    elif x == "5":
        break
    else:
        print("Try again")
