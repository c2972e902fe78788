amt = int(input("How many cents do you have? "))
start = amt
parts = []
if amt > 0:
    for name, v in {"dollar":100, "quarter":25, "dime":10, "nickel":5, "penny":1}.items():
        n = amt // v
        amt -= n*v
        if n == 0:
            continue
        if n > 1:
            name = "pennies" if v == 1 else name + "s"
        parts.append(str(n) + " " + name)
    if len(parts) > 1:
        text = ", ".join(parts[:-1]) + " and " + parts[-1]
    else:
        text = parts[0]
    print(str(start) + "c comes to " + text + ".")
elif amt == 0:
    print("There is no change to give")
else:
    print("You cant have negative money!")
