booked = []
print("Shuttle Bus Booking")
choice = 0
while choice != 5:
    print("1. Book a seat")
    print("2. Cancel a booking")
    print("3. Show free seats")
    print("4. Show sales")
    print("5. Quit")
    choice = int(input("Your choice: "))
    if choice == 1:
        seat = int(input("Seat to book: "))
        if seat < 1 or seat > 6:
            print("There is no such seat.")
        elif seat in booked:
            print("Sorry, seat", seat, "is already taken.")
        else:
            booked.append(seat)
            print("Seat", seat, "is now booked.")
    elif choice == 2:
        seat = int(input("Seat to cancel: "))
        if seat < 1 or seat > 6:
            print("There is no such seat.")
        elif seat in booked:
            booked.remove(seat)
            print("Seat", seat, "is free again.")
        else:
            print("Seat", seat, "is not booked.")
    elif choice == 3:
        if len(booked) == 6:
            print("The bus is full.")
        else:
            line = "Free seats:"
            for s in range(1, 7):
                if s not in booked:
                    line = line + " " + str(s)
            print(line)
    elif choice == 4:
        print("Seats booked:", len(booked))
        print("Sales: $%.2f" % (len(booked) * 12.5))
    elif choice == 5:
        print("Goodbye!")
    else:
        print("Invalid choice.")
