import random
n = int(input("Track length: "))
t = h = step = 0
while max(t, h) < n:
    step += 1
    act = random.choice(["naps", "naps", "slips", "hops", "hops", "hops"])
    if act == "hops":
        h += 4
    elif act == "slips":
        h = max(0, h - 2)
    t += random.choice([1, 2])
    print(f"Step {step}: tortoise {t}, hare {h} ({act})")
if t >= n and h >= n:
    print("It's a tie!")
elif t >= n:
    print("The tortoise wins!")
else:
    print("The hare wins!")
print("Steps:", step)
