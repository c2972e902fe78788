from random import randrange

while True:
    times = int(input("rolls? "))
    if times in range(1, 31):
        break
    print("not a valid amount")
die1 = [randrange(6) + 1 for _ in range(times)]
die2 = [randrange(6) + 1 for _ in range(times)]
sums = []
for pair in zip(die1, die2):
    sums.append(sum(pair))
    print(pair, "->", sum(pair))
for s in range(2, 13):
    c = sums.count(s)
    print(s, "came up", c, "time" if c == 1 else "times")
