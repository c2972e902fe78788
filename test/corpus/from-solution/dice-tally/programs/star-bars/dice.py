import random

faces = [1, 2, 3, 4, 5, 6]
counts = {s: 0 for s in range(2, 13)}
n = int(input("Number of times to roll: "))
while n < 1 or n > 30:
    n = int(input("Sorry, only 1 to 30. Try again: "))
for i in range(n):
    a = random.choice(faces)
    b = random.choice(faces)
    print("You rolled a", a, "and a", b, "for a total of", a + b)
    counts[a + b] += 1
print()
print("Here is your tally:")
for s in counts:
    print(f"{s:2}: {counts[s]} {'*' * counts[s]}")
