import random
r = int(input("rows? "))
c = int(input("columns? "))
grid = [[random.randint(0,1) for j in range(c)] for i in range(r)]
for row in grid:
    print(row)

rowsums = [sum(row) for row in grid]
colsums = [sum(col) for col in zip(*grid)]
print()
print("There are",sum(rowsums),"ones in total")
print("Row",rowsums.index(max(rowsums)),"has the most ones:",max(rowsums))
print("Column",colsums.index(max(colsums)),"has the most ones:",max(colsums))
