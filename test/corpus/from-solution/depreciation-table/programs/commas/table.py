def schedule(value, floor, years):
    rows = []
    for y in range(1, years + 1):
        drop = min(2 * value / years, value - floor)
        value -= drop
        rows.append((y, drop, value))
    return rows

price = int(input("What did the machine cost? $"))
scrap = int(input("What is it worth as scrap? $"))
years = int(input("How many years will it last? "))
rows = schedule(price, scrap, years)
print("\nYr |  Written off |   Book value\n" + "-" * 32)
for y, d, v in rows:
    print(f"{y:2} | {'$' + format(d, ',.2f'):>12} | {'$' + format(v, ',.2f'):>12}")
print("-" * 32)
print(f"Altogether it lost ${sum(r[1] for r in rows):,.2f}")
low = [y for y, d, v in rows if v * 5 < price * 2]
if low:
    print("It drops below 40% of its cost in year", low[0])
else:
    print("It never drops below 40% of its cost")
