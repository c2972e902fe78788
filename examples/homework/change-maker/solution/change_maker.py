COINS = [("Dollars", 100), ("Quarters", 25), ("Dimes", 10), ("Nickels", 5), ("Pennies", 1)]


def ask_cents(prompt):
    # Rounding matters: 1.15 * 100 is just under 115.
    return round(float(input(prompt)) * 100)


def main():
    price = ask_cents("Price: ")
    paid = ask_cents("Amount paid: ")
    change = paid - price
    if change < 0:
        print(f"Not enough. You still owe ${-change / 100:.2f}")
    elif change == 0:
        print("No change is due.")
    else:
        print(f"Your change is ${change / 100:.2f}")
        for name, cents in COINS:
            count, change = divmod(change, cents)
            print(f"{name}: {count}")


main()
