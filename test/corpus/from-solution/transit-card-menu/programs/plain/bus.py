bal = 5.0
trips = 0
spent = 0
while True:
    print("\nMENU\n1) Add money\n2) Take a ride\n3) Check balance\n4) Exit")
    c = input("Select: ")
    if c == "1":
        amt = int(input("How much? $"))
        if 1 <= amt <= 20:
            bal += amt
            print(f"Added ${amt:.2f}. You now have ${bal:.2f}")
        else:
            print("You can only add between $1.00 and $20.00")
    elif c == "2":
        fare = 1.5 + 0.75 * int(input("How many zones? "))
        if bal >= fare:
            bal -= fare
            spent += fare
            trips += 1
            print(f"That cost ${fare:.2f}, you have ${bal:.2f} left")
        else:
            print("Insufficent funds, ride refused")
    elif c == "3":
        print(f"You have ${bal:.2f}")
    elif c == "4":
        print(f"You took {trips} rides and spent ${spent:.2f}. Bye!")
        break
    else:
        print("Not an option")
