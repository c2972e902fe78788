import random
bet = int(input("Your bet: "))
picks = []
while len(picks) < 3:
    n = int(input(f"Pick {len(picks) + 1}: "))
    if n in picks:
        print("Already picked.")
    else:
        picks.append(n)
drawn = sorted(random.sample(range(1, 21), 8))
print("Drawn:", *drawn)
m = len(set(picks) & set(drawn))
print("Matches:", m)
print(f"Prize: ${bet * [0, 1, 2, 10][m]}")
