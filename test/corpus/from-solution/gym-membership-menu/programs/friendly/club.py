plans = {"1": ("Adult", 40), "2": ("Child", 20), "3": ("Senior", 30)}
sales = []
print("Welcome to the Gym!! Lets get fit")
pick = ""
while pick != "4":
    print()
    for k in plans:
        print(k, "-", plans[k][0], "$" + str(plans[k][1]), "per month")
    print("4 - Quit")
    pick = input("What would you like? ")
    if pick in plans:
        print("You picked", plans[pick][0])
        n = int(input("Number of months: "))
        if 1 <= n <= 24:
            price = n * plans[pick][1]
            if n >= 12:
                print("You get 10% off!")
                price *= .9
            print("That will be $" + format(price, ",.2f"))
            sales.append(price)
        else:
            print("Sorry we cant do that many months")
    elif pick != "4":
        print("Thats not on the menu")
print("We sold", len(sales), "memberships for $" + format(sum(sales), ",.2f"))
print("Have a nice day")
