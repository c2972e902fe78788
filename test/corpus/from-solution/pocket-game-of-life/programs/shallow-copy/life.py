grid = [[0]*6 for i in range(5)]
n = int(input("Starting cells: "))
for i in range(n):
    r, c = [int(x) for x in input("Row and col: ").split()]
    grid[r-1][c-1] = 1
gens = int(input("Generations: "))

def count(r, c):
    t = 0
    for i in (r-1, r, r+1):
        for j in (c-1, c, c+1):
            if 0 <= i < 5 and 0 <= j < 6:
                t += grid[i][j]
    return t - grid[r][c]

for g in range(gens+1):
    print("Generation", g)
    live = 0
    for row in grid:
        line = ""
        for x in row:
            line += ".O"[x]
            live += x
        print(line)
    print("Live cells:", live)
    if live == 0:
        print("The colony died out")
        break
    new = grid.copy()
    for r in range(5):
        for c in range(6):
            k = count(r, c)
            if k == 3:
                new[r][c] = 1
            elif k != 2:
                new[r][c] = 0
    grid = new
