TIERS = [(100, .10), (200, .15), (10**9, .25)]
def main():
    print("City Power Co.")
    start = int(input("old meter number? "))
    while True:
        end = int(input("new meter number? "))
        if end >= start: break
        print("must be at least", start)
    green = input("do you get your bill by email (y/n)? ").lower() == 'y'
    left = end - start
    print("\nYou used", left, "kWh")
    if left > 400: print("Thats a lot! Try to use less power.")
    cost = 0
    for size, rate in TIERS:
        n = min(size, left)
        if n: print("   {} @ ${:.2f} = ${:.2f}".format(n, rate, n*rate))
        cost += n*rate
        left -= n
    print("Cost of energy: $" + format(cost, ",.2f"))
    print("Please pay: $" + format(cost + (6.5 if green else 8), ",.2f"))
main()
