import random
while True:
    r = int(input("rounds: "))
    if r in [1, 2, 3, 4, 5, 6]:
        break
    print("out of range")
a = random.choices(range(1, 7), k=r)
b = random.choices(range(1, 7), k=r)
res = []
for x, y in zip(a, b):
    res.append("win" if x > y else "loss" if x < y else "tie")
    print(f"you {x}, computer {y} -> {res[-1]}")
w, l = res.count("win"), res.count("loss")
print(f"wins {w} losses {l} ties {res.count('tie')}")
print("you are champion" if w > l else "computer is champion" if l > w else "no champion")
