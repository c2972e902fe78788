seats = []
for i in range(4):
    seats.append(["#", "#", "#", "#", "#", "#"])
sold = 0
money = 0

def chart():
    n = 1
    for row in seats:
        print("Row", n, " ".join(row))
        n += 1

run = True
while run:
    print("1. Chart\n2. Buy\n3. Report\n4. Quit")
    ans = int(input("Choice: "))
    if ans == 1:
        chart()
    elif ans == 2:
        row = int(input("Row: "))
        seat = int(input("Seat: "))
        if row > 4 or seat > 6:
            print("That seat does not exist")
        elif seats[row-1][seat-1] == "*":
            print("That seat is already sold")
        else:
            seats[row-1][seat-1] = "*"
            if row <= 2:
                price = 15
            else:
                price = 10
            print("Price: $" + str(price))
            sold += 1
            money += price
            chart()
    elif ans == 3:
        print("Sold:", sold)
        print("Free:", 24 - sold)
        print("Money: $" + str(money))
    elif ans == 4:
        run = False
    else:
        print("Invalid choice")
