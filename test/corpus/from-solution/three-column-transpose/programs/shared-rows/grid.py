n = int(input("How many rows? "))
grid = []
for i in range(n):
    grid.append([int(x) for x in input("Row: ").split()])
t = [[0]*n]*3
for i in range(n):
    for j in range(3):
        t[j][i] = grid[i][j]
print("Transposed:")
for line in t:
    print(*line)
print("Row sums:", *[sum(r) for r in grid])
print("Largest:", max(map(max, grid)))
