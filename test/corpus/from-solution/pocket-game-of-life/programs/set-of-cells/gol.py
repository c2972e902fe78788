alive = set()
k = int(input("Number of live cells to start with: "))
for i in range(k):
    a, b = input("cell " + str(i+1) + " (row col): ").split()
    alive.add((int(a), int(b)))
gens = int(input("How many generations? "))

g = 0
while g <= gens:
    print()
    print("Gen", g, "- population", len(alive))
    for r in range(1,6):
        for c in range(1,7):
            if (r,c) in alive:
                print("O", end=" ")
            else:
                print(".", end=" ")
        print()
    if not alive:
        print("Everything died :(")
        break
    nxt = set()
    for r in range(1,6):
        for c in range(1,7):
            around = [(r-1,c-1),(r-1,c),(r-1,c+1),(r,c-1),(r,c+1),(r+1,c-1),(r+1,c),(r+1,c+1)]
            n = len([p for p in around if p in alive])
            if n == 3 or n == 2 and (r,c) in alive:
                nxt.add((r,c))
    alive = nxt
    g += 1
