positives = negatives = total = 0
while True:
    number = int(input("Enter a number (0 to stop): "))
    if number == 0:
        break
    if number > 0:
        positives += 1
    else:
        negatives += 1
    total += number
if positives + negatives == 0:
    print("No numbers were entered.")
else:
    print("Positives:", positives)
    print("Negatives:", negatives)
    print("Total:", total)
    print(f"Average: {total / (positives + negatives):.2f}")
