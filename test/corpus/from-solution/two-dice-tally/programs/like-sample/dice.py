import random

print("Dice Simulator")
rolls = int(input("How many rolls? "))
while rolls < 10 or rolls > 5000:
    print("Please enter a number from 10 to 5000.")
    rolls = int(input("How many rolls? "))

counts = [0] * 13
doubles = 0
for i in range(rolls):
    die1 = random.randint(1, 6)
    die2 = random.randint(1, 6)
    counts[die1 + die2] += 1
    if die1 == die2:
        doubles += 1

print("Sum  Count  Percent")
for s in range(2, 13):
    print(f"{s:3}{counts[s]:7}{counts[s] / rolls * 100:8.1f}%")
print("Most common sum:", counts.index(max(counts)))
print("Doubles rolled:", doubles)
