COINS = [
    (100, "dollar", "dollars"),
    (25, "quarter", "quarters"),
    (10, "dime", "dimes"),
    (5, "nickel", "nickels"),
    (1, "penny", "pennies"),
]

cents = int(input("Amount in cents: "))
if cents < 0:
    print("The amount cannot be negative.")
elif cents == 0:
    print("No change.")
else:
    print("Your change:")
    for value, singular, plural in COINS:
        count, cents = divmod(cents, value)
        if count > 0:
            print(count, singular if count == 1 else plural)
