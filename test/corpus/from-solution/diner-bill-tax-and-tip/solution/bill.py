TAX_RATE = 0.07

meal = float(input("Meal price: "))
percent = int(input("Tip percent: "))
tax = meal * TAX_RATE
tip = meal * percent / 100
print(f"Tax: ${tax:.2f}")
print(f"Tip: ${tip:.2f}")
print(f"Total: ${meal + tax + tip:.2f}")
print("Thank you for dining with us!")
