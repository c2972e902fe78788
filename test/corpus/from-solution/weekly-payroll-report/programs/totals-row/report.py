def get_hours():
    x = int(input("  Hours: "))
    if x < 0 or x > 60:
        print("  Sorry, only 0-60 hours allowed")
        return get_hours()
    return x

def money(x):
    return ("$%.2f" % x).rjust(11)

names, hours, gross = [], [], []
for k in range(int(input("Employee count: "))):
    print("Employee", k + 1)
    names.append(input("  Name: "))
    hours.append(get_hours())
    rate = float(input("  Rate: "))
    paid_hours = hours[k]
    if paid_hours > 40:
        paid_hours += (hours[k] - 40) / 2
    gross.append(paid_hours * rate)

print("\nPAYROLL SUMMARY")
print("Name       Hours      Gross        Tax        Net")
for k in range(len(names)):
    print(names[k].ljust(10), str(hours[k]).rjust(5) + money(gross[k]) + money(gross[k] * .2) + money(gross[k] * .8))
print("_" * 49)
print("TOTAL".ljust(16) + money(sum(gross)) + " " * 11 + money(sum(gross) * .8))
print("Overtime count:", len([h for h in hours if h > 40]))
