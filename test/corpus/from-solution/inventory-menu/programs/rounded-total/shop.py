items = []

def find(name):
    for it in items:
        if it["name"] == name:
            return it

def add():
    name = input("Name: ")
    qty = int(input("Quantity: "))
    price = float(input("Price: "))
    if qty <= 0 or price < 0:
        print("Invalid quantity or price!")
        return
    if find(name) is None:
        items.append({"name": name, "qty": 0})
    it = find(name)
    it["qty"] += qty
    it["price"] = price
    print("We have", it["qty"], "of", name)

def remove():
    it = find(input("Name: "))
    qty = int(input("Quantity: "))
    if it is None:
        print("No such item!")
    elif qty <= 0 or qty > it["qty"]:
        print("Invalid quantity!")
    else:
        it["qty"] -= qty
        print("We have", it["qty"], "left")
        if it["qty"] == 0:
            items.remove(it)

choice = 0
while choice != 5:
    choice = int(input("1-Add 2-Remove 3-List 4-Total 5-Quit\n"))
    if choice == 1:
        add()
    elif choice == 2:
        remove()
    elif choice == 3:
        if len(items) == 0:
            print("Nothing here yet")
        for it in items:
            print("%s %d $%.2f $%.2f" % (it["name"], it["qty"], it["price"], it["qty"] * it["price"]))
    elif choice == 4:
        units = 0
        value = 0
        for it in items:
            units += it["qty"]
            value += it["qty"] * it["price"]
        print("Total of", units, "units worth $" + str(round(value, 2)))
    elif choice != 5:
        print("Invalid choice!")
print("Goodbye")
