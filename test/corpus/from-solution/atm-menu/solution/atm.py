FEE = 2
NOTE = 20


def main():
    balance, transactions = 200, 0
    print("Welcome to the ATM!")
    while True:
        print("1) Balance  2) Deposit  3) Withdraw  4) Quit")
        choice = int(input("Choice: "))
        if choice == 1:
            print(f"Balance: ${balance}")
        elif choice == 2:
            amount = int(input("Amount to deposit: "))
            if amount <= 0:
                print("Invalid amount.")
            else:
                balance += amount
                transactions += 1
                print(f"Deposited ${amount}. New balance: ${balance}")
        elif choice == 3:
            amount = int(input("Amount to withdraw: "))
            if amount <= 0:
                print("Invalid amount.")
            elif amount % NOTE:
                print(f"Amount must be a multiple of {NOTE}.")
            elif amount + FEE > balance:
                print("Insufficient funds.")
            else:
                balance -= amount + FEE
                transactions += 1
                print(f"Withdrew ${amount} with a ${FEE} fee. New balance: ${balance}")
        elif choice == 4:
            break
        else:
            print("Invalid choice.")
    print(f"Transactions: {transactions}")
    print(f"Final balance: ${balance}")
    print("Goodbye!")


main()
