def show(n, word):
    if n == 1:
        print(n, word)
    elif n > 1:
        print(n, word + "s")

cents = int(input("Enter the amount of cents: "))
if cents < 0:
    print("Error, negative amount")
elif cents == 0:
    print("No change")
else:
    show(cents // 100, "dollar")
    cents = cents % 100
    show(cents // 25, "quarter")
    cents = cents % 25
    show(cents // 10, "dime")
    cents = cents % 10
    show(cents // 5, "nickel")
    cents = cents % 5
    # penny is different
    if cents == 1:
        print(cents, "penny")
    else:
        print(cents, "pennies")
