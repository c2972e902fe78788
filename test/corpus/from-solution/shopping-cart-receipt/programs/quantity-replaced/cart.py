cart = {}
while True:
    print("1 Add | 2 Remove | 3 View | 4 Checkout")
    c = input("Choose: ")
    if c == "1":
        name = input("Name: ")
        p = float(input("Price: "))
        q = int(input("Quantity: "))
        cart[name] = [p, q]
        print(name, "added")
    elif c == "2":
        name = input("Name to remove: ")
        if name in cart:
            del cart[name]
            print(name, "removed")
        else:
            print(name, "is not in the cart")
    elif c in ("3", "4"):
        sub = 0
        if cart == {}:
            print("Cart is empty")
        for k in cart:
            p, q = cart[k]
            print("{} {} x ${:.2f} = ${:.2f}".format(k, q, p, p*q))
            sub += p*q
        if c == "4":
            print("Subtotal ${:.2f}\nTax ${:.2f}\nTotal ${:.2f}".format(sub, sub*.08, sub*1.08))
            break
    else:
        print("Invalid choice")
