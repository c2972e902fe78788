import random

def show(dice):
    print("+---+ " * 4)
    print("".join("| %d | " % d for d in dice))
    print("+---+ " * 4)

print("THREES AWAY - lowest is best, threes are free")
dice = random.choices(range(1, 7), k=4)
kept = set()
show(dice)
for again in range(2):
    for i in range(4):
        if i not in kept and input("Keep the %d? (y/n) " % dice[i]).lower() == "y":
            kept.add(i)
    if len(kept) == 4:
        print("All dice kept.")
        break
    print("Rolling again...")
    dice = [dice[i] if i in kept else random.randrange(6) + 1 for i in range(4)]
    show(dice)
values = [0 if d == 3 else d for d in dice]
print("Your total:", " + ".join(map(str, values)), "=", sum(values))
if sum(values) > 8:
    print("Too high, you lost")
else:
    print("Winner winner!")
