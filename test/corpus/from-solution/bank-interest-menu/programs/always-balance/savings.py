money = 1000.00
count = 0
option = 0
while option != 5:
    print()
    for i, item in enumerate(["Deposit", "Withdraw", "Add interest", "View balance", "Quit"], 1):
        print(str(i) + ":", item)
    option = int(input("Option? "))
    if option == 1:
        money += float(input("Deposit how much? "))
        count += 1
    elif option == 2:
        out = float(input("Withdraw how much? "))
        if out > money:
            print("Denied, you dont have enough money.")
        else:
            money -= out
            count += 1
    elif option == 3:
        gain = money * 0.05
        print("Interest:", format(gain, ",.2f"))
        money += gain
        count += 1
    elif option == 5:
        print("Transactions made:", count)
    elif option != 4:
        print("Error, no such option.")
    print("Current balance:", format(money, ",.2f"))
