FARES = {1: 2.25, 2: 3.00, 3: 3.75}

def menu():
    print("-" * 20)
    for i, text in enumerate(["Top up", "Ride", "Balance", "Quit"], 1):
        print(i, text)
    print("-" * 20)
    return int(input("Choice? "))

def main():
    balance = 5
    history = []
    print("Hello! Your new card has $5.00 on it.")
    pick = menu()
    while pick != 4:
        if pick == 1:
            d = int(input("Dollars? "))
            if d in range(1, 21):
                balance += d
                print("Balance: $%.2f" % balance)
            else:
                print(d, "is not a valid amount")
        elif pick == 2:
            z = int(input("Zones? "))
            if FARES[z] > balance:
                print("Ride refused, you only have $%.2f" % balance)
            else:
                history.append(FARES[z])
                balance -= FARES[z]
                print("Fare for %d zone(s): $%.2f" % (z, FARES[z]))
                print("Balance: $%.2f" % balance)
        elif pick == 3:
            print("Balance: $%.2f" % balance)
        else:
            print(pick, "is not on the menu")
        pick = menu()
    print("Rides:", len(history))
    print("Spent: $%.2f" % sum(history))

main()
