# compound interest
deposit = float(input("Enter your deposit: "))
rate = float(input("Enter the interest rate: "))
years = int(input("Enter the number of years: "))
balance = deposit
print("Year   Interest   Balance")
print("-------------------------")
for year in range(1, years):
    interest = balance * rate / 100
    balance = balance + interest
    print("{}   ${:,.2f}   ${:,.2f}".format(year, interest, balance))
print("Final balance: ${:,.2f}".format(balance))
print("Total interest: ${:,.2f}".format(balance - deposit))
