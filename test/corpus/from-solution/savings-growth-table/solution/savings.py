def money(amount):
    return f"${amount:,.2f}"


deposit = float(input("Starting deposit: "))
rate = float(input("Yearly interest rate (percent): "))
years = int(input("Number of years: "))

print()
print(f"{'Year':>4}{'Interest':>18}{'Balance':>20}")
balance = deposit
for year in range(1, years + 1):
    interest = balance * rate / 100
    balance += interest
    print(f"{year:>4}{money(interest):>18}{money(balance):>20}")

print()
print("Final balance:", money(balance))
print("Total interest:", money(balance - deposit))
