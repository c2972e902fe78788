seats = [["O"] * 4] * 3
price = [12, 10, 8]
sales = 0
while True:
    m = int(input("\n1 view, 2 book, 3 cancel, 4 sales, 5 exit\nPick one: "))
    if m == 5:
        break
    if m == 1:
        for row in seats:
            print(" ".join(row))
    elif m == 4:
        print("Money made: $%d" % sales)
    elif m in (2, 3):
        r = int(input("Row number? ")) - 1
        c = int(input("Seat number? ")) - 1
        if not (0 <= r < 3 and 0 <= c < 4):
            print("Not a real seat")
        elif m == 2:
            if seats[r][c] == "O":
                seats[r][c] = "X"
                sales += price[r]
                print("You got it for $%d" % price[r])
            else:
                print("Already taken")
        elif seats[r][c] == "X":
            seats[r][c] = "O"
            sales -= price[r]
            print("Refunded $%d" % price[r])
        else:
            print("No booking there")
    else:
        print("Bad option")
