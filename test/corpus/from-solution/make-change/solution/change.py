COINS = [("Dollars", 100), ("Quarters", 25), ("Dimes", 10), ("Nickels", 5), ("Pennies", 1)]


def read_cents(prompt):
    return round(float(input(prompt)) * 100)


print("Change Maker")
while True:
    price = read_cents("Price (0 to quit): ")
    if price == 0:
        break
    paid = read_cents("Payment: ")
    while paid < price:
        print("That is not enough.")
        paid = read_cents("Payment: ")
    left = paid - price
    print(f"Your change is ${left / 100:.2f}")
    for name, value in COINS:
        print(f"{name}: {left // value}")
        left %= value
print("Goodbye!")
