import random
D = {"w": (-1, 0), "a": (0, -1), "s": (1, 0), "d": (0, 1)}
cells = [(r, c) for r in range(3) for c in range(4)]
p, g, e = (0, 0), (0, 3), (2, 3)
for turn in range(1, 11):
    marks = {e: "E", g: "G", p: "P"}
    for r in range(3):
        print(" ".join(marks.get((r, c), ".") for c in range(4)))
    dr, dc = D[input("Move (w/a/s/d): ")]
    if (p[0] + dr, p[1] + dc) in cells:
        p = (p[0] + dr, p[1] + dc)
    else:
        print("You bump into a wall.")
    if p != g:
        if p == e:
            print("You escaped!")
            break
        g = random.choice([x for x in cells if abs(x[0] - g[0]) + abs(x[1] - g[1]) == 1])
    if p == g:
        print("The ghost caught you!")
        break
else:
    print("Your candle went out.")
print("Turns used:", turn)
