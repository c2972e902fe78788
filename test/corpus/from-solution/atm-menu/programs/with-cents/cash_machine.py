history = []


def balance():
    return 200 + sum(history)


print("Hello, and welcome to PyBank")
while True:
    print("\nWhat would you like to do?")
    print("(1) See balance, (2) Deposit, (3) Withdraw, (4) Quit")
    answer = input("Your choice: ").strip()
    if answer == "4":
        print("Successful transactions:", len(history))
        print("Closing balance: $%.2f" % balance())
        break
    elif answer == "1":
        print("Your balance is $%.2f" % balance())
    elif answer == "2":
        x = int(input("Dollars to deposit: "))
        if x <= 0:
            print("Invalid, the amount must be positive.")
        else:
            history.append(x)
            print("You deposited $%.2f and your balance is $%.2f" % (x, balance()))
    elif answer == "3":
        y = int(input("Dollars to withdraw: "))
        if y <= 0:
            print("Invalid, the amount must be positive.")
        elif y % 20 != 0:
            print("The amount has to be a multiple of 20.")
        elif y + 2 > balance():
            print("Insufficient funds for that.")
        else:
            history.append(-(y + 2))
            print("You withdrew $%.2f, paid a $2.00 fee and your balance is $%.2f" % (y, balance()))
    else:
        print("Invalid choice, try again.")
