meal = float(input("Enter meal price: "))
tipPercent = int(input("Enter tip percent: "))
tax = meal * 0.07
meal = meal + tax
tip = meal * tipPercent / 100
print("Tax: $%.2f" % tax)
print("Tip: $%.2f" % tip)
print("Total: $%.2f" % (meal + tip))
