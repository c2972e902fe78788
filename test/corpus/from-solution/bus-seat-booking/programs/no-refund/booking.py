def main():
    seats = ["free"] * 6
    total = 0
    while True:
        print()
        print("MENU")
        print("1 Book\n2 Cancel\n3 Free seats\n4 Sales\n5 Quit")
        c = int(input("Choose: "))
        if c == 1:
            n = int(input("Seat number: "))
            if not 1 <= n <= 6:
                print("No such seat")
            elif seats[n - 1] == "free":
                seats[n - 1] = "booked"
                total += 12.5
                print("Booked seat", n)
            else:
                print("Seat", n, "is taken")
        elif c == 2:
            n = int(input("Seat number: "))
            if not 1 <= n <= 6:
                print("No such seat")
            elif seats[n - 1] == "booked":
                seats[n - 1] = "free"
                print("Cancelled seat", n)
            else:
                print("Seat", n, "is not booked")
        elif c == 3:
            if "free" in seats:
                print("Free:", *[i + 1 for i in range(6) if seats[i] == "free"])
            else:
                print("Bus is full")
        elif c == 4:
            print("Booked seats:", seats.count("booked"))
            print("Money: $" + format(total, ".2f"))
        elif c == 5:
            print("Bye")
            break
        else:
            print("Not an option")

main()
