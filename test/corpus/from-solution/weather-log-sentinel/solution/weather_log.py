SENTINEL = -999
PROMPT = "Enter a temperature (-999 to stop): "

print("Weather Log")
count = 0
total = 0
highest = lowest = None

reading = int(input(PROMPT))
while reading != SENTINEL:
    count += 1
    total += reading
    if highest is None or reading > highest:
        highest = reading
    if lowest is None or reading < lowest:
        lowest = reading
    reading = int(input(PROMPT))

if count == 0:
    print("No readings were entered.")
else:
    print(f"Readings: {count}")
    print(f"Average: {total / count:.2f}")
    print(f"Highest: {highest}")
    print(f"Lowest: {lowest}")
