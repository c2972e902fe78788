temps = []
total = 0
above = 0
for day in range(1, 8):
    t = input(f"What was the temperature on day {day}? ")
    temps.append(t)
    total += int(t)
    average = total / day
    if int(t) > average:
        above += 1
print("Average for the week: %.1f" % average)
print("Warmest:", max(temps))
print("Coldest:", min(temps))
print("Days over the average:", above)
