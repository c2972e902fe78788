import random

n = int(input("How many dice rolls? "))
while not (1 <= n <= 30):
    print("Pick a number from 1 to 30.")
    n = int(input("How many dice rolls? "))
totals = [0] * 13
for i in range(n):
    d1 = random.randrange(1, 6)
    d2 = random.randrange(1, 6)
    print(f"#{i + 1}: {d1} and {d2}, sum {d1 + d2}")
    totals[d1 + d2] += 1
print("Tally:")
for s in range(2, 13):
    print(s, "-", totals[s], "times")
