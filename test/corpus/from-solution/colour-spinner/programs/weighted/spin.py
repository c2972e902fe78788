import random
from itertools import groupby
colors = ["Red", "Blue", "Green"]
while True:
    n = int(input("Enter the number of spins: "))
    if n in range(1, 41):
        break
    print("Invalid number, must be 1-40")
results = random.choices(colors, weights=[4, 3, 1], k=n)
print("Results:", ", ".join(results))
print()
for c in colors:
    print("{} came up {} times, {:.1f}% of the time".format(c, results.count(c), results.count(c) / n * 100))
print("The longest streak was", max(len(list(g)) for k, g in groupby(results)))
