stock = 6
money = 0
def rent():
    global stock
    n = int(input("How many bikes would you like? "))
    if n > stock: print("We dont have that many bikes right now.")
    elif n < 1: print("That is not a valid amount.")
    else:
        stock -= n
        print("You rented", n, "and there are", stock, "still in the shop. Wear a helmet!")
def giveback():
    global stock, money
    if stock == 6:
        print("Nobody has rented a bike.")
        return
    h = int(input("Welcome back! How many hours did you ride? "))
    price = 3 * h + 2
    if price > 20:
        print("(daily maximum applied)")
        price = 20
    print("--- RECIEPT ---\nHours:", h, "\nTotal: $" + str(price), "\n---------------")
    stock += 1
    money += price
print("Hello and welcome to the bike shop!")
while True:
    pick = int(input("\nWhat do you want to do?\n[1] Rent\n[2] Return\n[3] Status\n[4] Quit\n"))
    if pick == 1: rent()
    elif pick == 2: giveback()
    elif pick == 3: print("There are", stock, "bikes here and", 6 - stock, "on the road. The till has $" + str(money))
    elif pick == 4:
        print("We made $" + str(money), "today. See you tomorow!")
        break
    else: print(pick, "is not on the menu.")
