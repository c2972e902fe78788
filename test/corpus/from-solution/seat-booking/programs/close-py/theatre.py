seats = [["O"] * 4 for _ in range(3)]
prices = [12, 10, 8]
print("Little Theatre")
while True:
    print("1) Show seats  2) Book  3) Cancel  4) Total sales  5) Quit")
    ch = input("Choice: ")
    if ch == "1":
        for i in range(3):
            print(f"Row {i+1}:", *seats[i])
    elif ch == "2" or ch == "3":
        r = int(input("Row: ")) - 1
        s = int(input("Seat: ")) - 1
        if r < 0 or r > 2 or s < 0 or s > 3:
            print("There is no such seat.")
        elif ch == "2" and seats[r][s] == "X":
            print("That seat is taken.")
        elif ch == "2":
            seats[r][s] = "X"
            print(f"Booked. The price is ${prices[r]}.")
        elif seats[r][s] == "O":
            print("That seat is not booked.")
        else:
            seats[r][s] = "O"
            print(f"Cancelled. Your refund is ${prices[r]}.")
    elif ch == "4":
        print("Total sales: $" + str(sum(seats[i].count("X") * prices[i] for i in range(3))))
    elif ch == "5":
        print("Goodbye!")
        break
    else:
        print("Invalid choice.")
