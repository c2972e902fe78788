print("Hello and welcome to PayMaster 3000!")
print("I will figure out everyones paycheck for this week.\n")

staff = []
how_many = int(input("First off, how many people are we paying? "))
while len(staff) < how_many:
    who = input("\nWho's next? ")
    h = int(input("How many hours did " + who + " put in? "))
    while h not in range(61):
        h = int(input("That can't be right! Give me a number from 0 to 60: "))
    r = float(input("And what does " + who + " make per hour? $"))
    if h > 40:
        pay = 40 * r + (h - 40) * 1.5 * r
    else:
        pay = h * r
    staff.append({"who": who, "h": h, "pay": pay, "tax": pay / 5})
    print("Got it, thanks!")

print("\nCrunching the numbers...\n")
print("{:<10} {:>6} {:>12} {:>12} {:>12}".format("Employee", "Hrs", "Before tax", "Tax (20%)", "Take home"))
print("-" * 56)
before = after = busy = 0
for p in staff:
    net = p["pay"] - p["tax"]
    print("{:<10} {:>6} {:>12} {:>12} {:>12}".format(p["who"], p["h"], f"${p['pay']:,.2f}", f"${p['tax']:,.2f}", f"${net:,.2f}"))
    before += p["pay"]
    after += net
    if p["h"] > 40:
        busy += 1
print(f"\nAltogether they earned ${before:,.2f} gross and take home ${after:,.2f}.")
print(busy, "of your", how_many, "workers did overtime.")
print("Have a great weekend!")
