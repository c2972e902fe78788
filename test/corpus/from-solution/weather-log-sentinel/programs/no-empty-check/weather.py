readings = []
entry = input("Enter a reading, -999 to stop: ")
while int(entry) != -999:
    readings.append(int(entry))
    entry = input("Enter a reading, -999 to stop: ")

total = 0
for r in readings:
    total += r
average = total / len(readings)

print("Number of readings: %d" % len(readings))
print("Average temperature: %.2f" % average)
print("Highest temperature: %d" % max(readings))
print("Lowest temperature: %d" % min(readings))
