import random
from decimal import Decimal as D
money = D("20.00")
day = 0
while day < 5:
    day += 1
    w = random.randint(1, 3)
    print("=" * 12, "DAY", day, "=" * 12)
    if w == 1:
        print("Its raining today, bring an umbrella.")
        crowd = 10
    elif w == 2:
        print("Its cloudy today.")
        crowd = 20
    else:
        print("Its sunny today, perfect for lemonaid!")
        crowd = 40
    print("Wallet: $" + format(money, ".2f"))
    while True:
        cups = int(input("How many cups do you want? "))
        cost = cups * D("0.50")
        if cost <= money:
            break
        print("That costs $%.2f, you only have $%.2f" % (cost, money))
    print("You bought %d cups for $%.2f" % (cups, cost))
    price = D(input("What will you charge? "))
    if price > 2:
        crowd = 0
        print("Way too expensive!")
    elif price > 1:
        crowd //= 2
    sold = min(crowd, cups)
    money += sold * price - cost
    print("Customers:", crowd)
    print("Sold:", sold, "  Wasted:", cups - sold)
    print("Expenses: $%.2f\nRevenue: $%.2f\nNet: $%.2f\nWallet: $%.2f" % (cost, sold * price, sold * price - cost, money))
print("You ended up with $%.2f" % money)
