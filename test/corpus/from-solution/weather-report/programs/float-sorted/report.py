print("Enter the 7 temperatures for this week.")
readings = []
while len(readings) < 7:
    readings.append(float(input("Next temperature: ")))
readings.sort()
total = 0
for r in readings:
    total = total + r
mean = total / 7
count = 0
for r in readings:
    if r > mean:
        count += 1
print("----- RESULTS -----")
print(f"Mean: {mean:.1f}°C")
print(f"Max: {readings[-1]}°C")
print(f"Min: {readings[0]}°C")
print(f"Warmer than the mean: {count}")
