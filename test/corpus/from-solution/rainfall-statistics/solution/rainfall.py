count = int(input("How many months (3-8)? "))
rain = []
while len(rain) < count:
    inches = float(input(f"Rainfall for month {len(rain) + 1}: "))
    if inches < 0:
        print("Rainfall cannot be negative.")
    else:
        rain.append(inches)
print(f"Total: {sum(rain):.2f}")
print(f"Average: {sum(rain) / count:.2f}")
print(f"Wettest: month {rain.index(max(rain)) + 1} ({max(rain):.2f})")
print(f"Driest: month {rain.index(min(rain)) + 1} ({min(rain):.2f})")
print("Months under 2 inches:", sum(inches < 2 for inches in rain))
