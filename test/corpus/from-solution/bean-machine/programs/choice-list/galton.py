import random
balls = int(input("balls: "))
slots = int(input("slots: "))
bins = [0] * slots
for b in range(balls):
    path = "".join(random.choice("LR") for _ in range(slots - 1))
    print(f"ball {b + 1}: {path} -> slot {path.count('R')}")
    bins[path.count("R")] += 1
print("counts:", bins)
print("fullest:", bins.index(max(bins)))
