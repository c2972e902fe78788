import random
def target(p, d):
    if d == 0:
        return p - 4 if p >= 4 else p
    if d == 1:
        return p + 4 if p < 8 else p
    if d == 2:
        return p - 1 if p % 4 != 0 else p
    return p + 1 if p % 4 != 3 else p
f = 0
r = 11
for turn in range(8):
    cells = ["."] * 12
    cells[r] = "R"
    cells[f] = "F"
    for i in (0, 4, 8):
        print(" ".join(cells[i:i + 4]))
    while True:
        k = input("go where? ")
        if len(k) == 1 and k in "wsad":
            break
        print("what?")
    t = target(f, "wsad".index(k))
    if t == f:
        print("you hit the fence.", end=" ")
    f = t
    if f != r:
        d = random.randint(0, 3)
        if target(r, d) == r:
            print("rabbit sits still.")
        else:
            print("rabbit hops " + ["up", "down", "left", "right"][d] + ".")
        r = target(r, d)
    if f == r:
        print("caught it! moves:", turn + 1)
        break
if f != r:
    print("it got away")
