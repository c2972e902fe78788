import random

CUSTOMERS = {"sunny": 40, "cloudy": 20, "rainy": 10}
CUP_CENTS = 50


def dollars(cents):
    return f"${cents / 100:.2f}"


print("Welcome to your lemonade stand!")
money = 2000
for day in range(1, 6):
    weather = random.choice(list(CUSTOMERS))
    print(f"Day {day}: the weather is {weather}.")
    while True:
        cups = int(input("How many cups will you buy? "))
        cost = cups * CUP_CENTS
        if cost <= money:
            break
        print("You cannot afford that.")
    price = round(float(input("Price per cup? ")) * 100)
    customers = CUSTOMERS[weather]
    if price > 200:
        customers = 0
    elif price > 100:
        customers //= 2
    sold = min(cups, customers)
    income = sold * price
    money += income - cost
    print(f"Cups sold: {sold}")
    print(f"Income: {dollars(income)}")
    print(f"Cost: {dollars(cost)}")
    print(f"Profit: {dollars(income - cost)}")
    print(f"Money: {dollars(money)}")
print(f"You finish with {dollars(money)}.")
print("Thanks for playing!")
