def ask(question, low, high):
    value = int(input(question))
    if low <= value <= high:
        return value
    print("Oops, that's not valid.")
    return ask(question, low, high)


print("Hi! I will work out this week's wages.")
names, hours, rates = [], [], []
for i in range(ask("How many people are on the payroll? ", 1, 6)):
    names.append(input("Employee name? "))
    hours.append(ask("Hours this week? ", 0, 80))
    rates.append(float(input("Dollars per hour? ")))
    print("Got it.")

normal = [min(h, 40) * r for h, r in zip(hours, rates)]
extra = [max(0, h - 40) * r * 1.5 for h, r in zip(hours, rates)]
gross = [a + b for a, b in zip(normal, extra)]
print()
print("Name        Hours     Rate    Normal  Overtime     Gross")
print("-" * 56)
for i in range(len(names)):
    print("%-11s %5d %8.2f %9.2f %9.2f %9.2f" % (names[i], hours[i], rates[i], normal[i], extra[i], gross[i]))
print("-" * 56)
print("TOTAL       %5d %18.2f %9.2f %9.2f" % (sum(hours), sum(normal), sum(extra), sum(gross)))
print("People on overtime:", len([h for h in hours if h > 40]))
