money = 200
count = 0
choice = 0
print("Welcome to the ATM!")
while choice != 4:
    print("1) Balance  2) Deposit  3) Withdraw  4) Quit")
    choice = int(input("Choice: "))
    if choice == 1:
        print("Balance: $" + str(money))
    elif choice == 2:
        dep = int(input("Amount to deposit: "))
        if dep > 0:
            money = money + dep
            count = count + 1
            print("Deposited $" + str(dep) + ". New balance: $" + str(money))
        else:
            print("Invalid amount.")
    elif choice == 3:
        out = int(input("Amount to withdraw: "))
        if out <= 0:
            print("Invalid amount.")
        elif out % 20 != 0:
            print("Amount must be a multiple of 20.")
        elif out + 2 > money:
            print("Insufficient funds.")
        else:
            money = money - out - 2
            count = count + 1
            print("Withdrew $" + str(out) + " with a $2 fee. New balance: $" + str(money))
    elif choice != 4:
        print("Invalid choice.")
print("Transactions: " + str(count))
print("Final balance: $" + str(money))
print("Goodbye!")
