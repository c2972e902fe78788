print("Depreciation Calculator")
print("=======================")
cost = float(input("Purchase price: "))
salvage = float(input("Salvage: "))
life = int(input("Life (years): "))
print("Cost $%.2f, salvage $%.2f, rate %.1f%% a year" % (cost, salvage, 200 / life))
value = cost
total = 0
found = None
for i in range(life):
    amount = value * 2 / life
    if value - amount < salvage:
        amount = value - salvage
    value = value - amount
    total = total + amount
    print("Year %d: depreciation = $%.2f, ending value = $%.2f" % (i + 1, amount, value))
    if found is None and 5 * value < 2 * cost:
        found = i + 1
print("Sum of depreciation = $%.2f" % total)
print("First year below 40% of cost =", found)
print("Done!")
