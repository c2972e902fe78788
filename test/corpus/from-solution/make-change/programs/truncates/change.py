print("Change Maker")
while True:
    price = float(input("Price (0 to quit): "))
    if price == 0:
        break
    pay = float(input("Payment: "))
    while pay < price:
        print("That is not enough.")
        pay = float(input("Payment: "))
    print("Your change is ${:.2f}".format(pay - price))
    c = int((pay - price) * 100)
    print("Dollars:", c // 100)
    c = c % 100
    print("Quarters:", c // 25)
    c = c % 25
    print("Dimes:", c // 10)
    c = c % 10
    print("Nickels:", c // 5)
    print("Pennies:", c % 5)
print("Goodbye!")
