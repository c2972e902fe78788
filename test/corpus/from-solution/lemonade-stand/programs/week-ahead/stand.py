import random
week = random.choices(["Sunny", "Cloudy", "Rainy"], k=5)
cash = 20.0
print("LEMONADE TYCOON\nYou start with $20.00 and cups are $0.50 each.")
for i, sky in enumerate(week):
    print(f"\nGood morning! It's day {i + 1} of 5.\nForecast: {sky}")
    n = int(input("Cups to buy: "))
    while n * 0.5 > cash:
        n = int(input("Not enough cash! Cups to buy: "))
    p = float(input("Selling price: $"))
    people = {"Sunny": 40, "Cloudy": 20, "Rainy": 10}[sky]
    people = 0 if p > 2 else people // 2 if p > 1 else people
    sold = min(n, people)
    gain = round(sold * p - n * 0.5, 2)
    cash = round(cash + gain, 2)
    print(f"You spent ${n * 0.5:.2f} and sold {sold} cups for ${sold * p:.2f}.")
    if gain >= 0:
        print(f"You made a profit of ${abs(gain):.2f} and now have ${cash:.2f}.")
    else:
        print(f"You lost ${-gain:.2f} and now have ${cash:.2f}.")
print(f"\nThe week is over. Final cash: ${cash:.2f}")
