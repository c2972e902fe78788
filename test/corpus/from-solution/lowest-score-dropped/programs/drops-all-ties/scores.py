scores = []
while len(scores) < 5:
    s = int(input("Enter score " + str(len(scores) + 1) + ": "))
    if 0 <= s <= 100:
        scores.append(s)
    else:
        print("Invalid score, use 0 to 100")

lowest = min(scores)
total = 0
for s in scores:
    if s != lowest:
        total += s
average = total / 4

if average >= 90:
    letter = "A"
elif average >= 80:
    letter = "B"
elif average >= 70:
    letter = "C"
elif average >= 60:
    letter = "D"
else:
    letter = "F"
print("Dropped:", lowest)
print(f"Average: {average:.2f}")
print("Grade:", letter)
