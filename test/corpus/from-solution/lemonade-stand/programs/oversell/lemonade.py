import random
money = 20.0
for day in range(1, 6):
    w, c = random.choice([("sunny", 40), ("cloudy", 20), ("rainy", 10)])
    print("Day", day, "-", w)
    cups = int(input("Cups to buy? "))
    while cups * 0.5 > money:
        print("Not enough money.")
        cups = int(input("Cups to buy? "))
    price = float(input("Price? "))
    if price > 2:
        c = 0
    elif price > 1:
        c = c // 2
    money = round(money + c * price - cups * 0.5, 2)
    print(f"Sold: {c}\nEarned: ${c * price:.2f}\nSpent: ${cups * 0.5:.2f}\nProfit: ${c * price - cups * 0.5:.2f}\nCash: ${money:.2f}")
print(f"Final cash: ${money:.2f}")
