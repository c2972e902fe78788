inv = {}
while True:
    print()
    print("1: add, 2: remove, 3: list, 4: total, 5: quit")
    c = int(input("What do you want to do? "))
    if c == 1:
        name = input("item: ")
        q = int(input("quantity: "))
        p = float(input("price: "))
        if q < 1 or p < 0:
            print("Error - invalid quantity or price")
        elif name in inv:
            inv[name] = [inv[name][0] + q, p]
            print(f"Restocked {name}, now {inv[name][0]} in stock")
        else:
            inv[name] = [q, p]
            print(f"New item {name}, now {q} in stock")
    elif c == 2:
        name = input("item: ")
        q = int(input("quantity: "))
        if name not in inv:
            print("Error - unknown item")
        elif not 1 <= q <= inv[name][0]:
            print("Error - quantity must be 1 to", inv[name][0])
        else:
            inv[name][0] -= q
            print(inv[name][0], name, "left")
            if inv[name][0] == 0:
                del inv[name]
    elif c == 3:
        if not inv:
            print("(no items)")
        for name, (q, p) in inv.items():
            print(f"- {name} x{q} at ${p:.2f} each, ${q * p:.2f}")
    elif c == 4:
        print("Units:", sum(q for q, p in inv.values()))
        print("Value: ${:.2f}".format(sum(q * p for q, p in inv.values())))
    elif c == 5:
        print("bye!")
        break
    else:
        print("Error - pick 1 to 5")
