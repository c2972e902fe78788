print("Double-declining balance")
cost = int(input("Cost: "))
salvage = int(input("Salvage value: "))
life = int(input("Life in years: "))
value = cost
first = "none"
print("Year Depreciation Value")
for year in range(1, life + 1):
    loss = min(value * 2 / life, value - salvage)
    value -= loss
    print(f"{year} {loss:.2f} {value:.2f}")
    if first == "none" and value < cost * 2 / 5:
        first = year
print(f"Total depreciation: ${cost - value:.2f}")
print("First year under 40%:", first)
