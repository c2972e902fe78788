FARES = [2.25, 3.50, 4.75]

def add_money(balance):
    amount = int(input("Enter amount to add: "))
    if amount <= 0:
        print("Invalid amount")
    elif amount > 50:
        print("Card limit exceeded")
    else:
        balance += amount
        print("Balance: $%.2f" % balance)
    return balance

def main():
    balance = 5.00
    count = 0
    total = 0
    choice = 0
    while choice != 4:
        print()
        print("1. Add Money\n2. Ride\n3. Summary\n4. Quit")
        choice = int(input("Enter choice: "))
        if choice == 1:
            balance = add_money(balance)
        elif choice == 2:
            zones = int(input("Enter zones: "))
            if zones not in range(1,4):
                print("Invalid zones")
            elif count % 4 == 3:
                count += 1
                print("Free ride! Balance: $%.2f" % balance)
            elif FARES[zones-1] > balance:
                print("Insufficient balance")
            else:
                count += 1
                balance -= FARES[zones-1]
                total += FARES[zones-1]
                print("Fare: $%.2f  Balance: $%.2f" % (FARES[zones-1], balance))
        elif choice == 3:
            print("Balance: $%.2f" % balance)
            print("Number of rides:",count)
            print("Total spent: $%.2f" % total)
        elif choice != 4:
            print("Invalid choice")
    print("Your final balance is $%.2f" % balance)

main()
