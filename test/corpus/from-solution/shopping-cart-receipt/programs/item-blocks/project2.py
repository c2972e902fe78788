items = []

def lookup(name):
    for it in items:
        if it[0] == name:
            return it
    return None

def printItems():
    if items == []:
        print("Cart is currently empty")
    for it in items:
        print("Item:", it[0].capitalize())
        print("    price: $" + str(it[1]))
        print("    quantity:", it[2])
        print("    cost: $" + str(round(it[1]*it[2], 2)))

while True:
    action = input("\nPlease select one:\n1. Add item\n2. Remove item\n3. View cart\n4. Checkout\n> ")
    if action == "1":
        name = input("What item would you like to add? ")
        price = float(input("What is the price? "))
        num = int(input("How many? "))
        if lookup(name) == None:
            items.append([name, price, num])
        else:
            lookup(name)[1] = price
            lookup(name)[2] += num
        print("'" + name + "' has been added to the cart")
    elif action == "2":
        it = lookup(input("Which item would you like to remove? "))
        if it:
            items.remove(it)
            print("Item removed")
        else:
            print("That item isnt in the cart")
    elif action == "3":
        printItems()
    elif action == "4":
        sub = 0
        for it in items:
            sub += it[1]*it[2]
        print("Subtotal =$" + str(round(sub, 2)))
        print("Tax =$" + str(round(sub*.08, 2)))
        print("Total =$" + str(round(sub*1.08, 2)))
        print("What you bought:")
        printItems()
        break
    else:
        print("Invalid option, try agian")
