from decimal import Decimal

coins = {"dollar(s)": "1", "quarter(s)": ".25", "dime(s)": ".10", "nickel(s)": ".05", "penny(s)": ".01"}

def main():
    print("#" * 24 + "\n#  CHANGE CALCULATOR   #\n" + "#" * 24)
    while True:
        price = Decimal(input("\nPlease enter the price, or 0 if your finished: "))
        if price == 0:
            print("Thanks for shopping with us!")
            return
        paid = Decimal(input("Please enter the amount paid: "))
        while paid < price:
            print("Oops! That doesn't cover it.")
            paid = Decimal(input("Please enter the amount paid: "))
        change = paid - price
        if change == 0:
            print("Exact amount, nice!")
        print("Calculating...")
        print(f"Change due: ${change:.2f}")
        for c in coins:
            n = int(change // Decimal(coins[c]))
            change -= n * Decimal(coins[c])
            print(n, "x", c)

main()
