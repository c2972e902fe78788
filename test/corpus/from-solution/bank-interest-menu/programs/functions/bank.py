def deposit(balance):
    amount = float(input("Enter amount to be deposited: $"))
    if amount <= 0:
        print("That's not a valid amount")
        return balance
    balance += amount
    print(f"New balance is ${balance:.2f}")
    return balance

def withdraw(balance):
    amount = float(input("Enter amount to be withdrawn: $"))
    if amount > balance:
        print("Insufficient funds")
    elif amount <= 0:
        print("That's not a valid amount")
    else:
        balance -= amount
        print(f"New balance is ${balance:.2f}")
    return balance

balance = 1000
while True:
    print("*********************\n   Banking Program\n*********************")
    print("1.Deposit\n2.Withdraw\n3.Add Interest\n4.Show Balance\n5.Exit")
    choice = input("Enter your choice (1-5): ")
    if choice == "1":
        balance = deposit(balance)
    elif choice == "2":
        balance = withdraw(balance)
    elif choice == "3":
        interest = balance * 0.05
        balance += interest
        print(f"Interest of ${interest:.2f} added. New balance is ${balance:.2f}")
    elif choice == "4":
        print(f"Your balance is ${balance:.2f}")
    elif choice == "5":
        break
    else:
        print("That is not a valid choice")
print(f"Final balance: ${balance:.2f}")
print("Thank you! Have a nice day!")
