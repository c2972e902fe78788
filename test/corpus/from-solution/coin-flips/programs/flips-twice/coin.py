import random
def flip():
    return random.choice(["H", "T"])
n = int(input("How many coins do you want to flip: "))
for i in range(n):
    print(flip(), end=" ")
print()
h = t = streak = top = 0
old = ""
for i in range(n):
    c = flip()
    if c == "H":
        h += 1
    else:
        t += 1
    streak = streak + 1 if c == old else 1
    top = max(top, streak)
    old = c
print("Number of heads", h)
print("Number of tails", t)
print("Best streak", top)
