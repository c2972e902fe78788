import random
picks = []
while len(picks) < 3:
    n = int(input("Pick %d: " % (len(picks)+1)))
    if n < 1 or n > 12 or n in picks:
        print("Invalid pick.")
    else:
        picks.append(n)
drawn = sorted(random.sample(range(1, 13), 5))
print("Drawn:", *drawn)
m = len(set(picks) & set(drawn))
print("Matches:", m)
print("Prize: $" + str([0, 2, 10, 75][m]))
