rows = ""
all_hours = 0
all_money = 0
car = 1
while car <= 3:
    hours = float(input("Hours? "))
    print("Got it.")
    cost = 2
    extra = hours - 3
    while extra > 0 and cost < 10:
        cost += 0.5
        extra -= 1
    rows += "Car %d:  %4.1f hrs   $%5.2f" % (car, hours, cost)
    if cost == 10:
        rows += "  (max)"
    rows += "\n"
    all_hours += hours
    all_money += cost
    car += 1
print("\nYesterdays report")
print(rows, end="")
print("All cars: %4.1f hrs   $%5.2f" % (all_hours, all_money))
print("Drive safe!")
