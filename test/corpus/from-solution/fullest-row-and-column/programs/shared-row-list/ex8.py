import random

rows = int(input("Enter number of rows: "))
cols = int(input("Enter number of columns: "))

matrix = [[0]*cols]*rows
for i in range(rows):
    for j in range(cols):
        matrix[i][j] = random.randrange(2)

for i in range(rows):
    for j in range(cols):
        print(matrix[i][j], end=" ")
    print()

total = 0
bestRow = 0
for i in range(rows):
    total += sum(matrix[i])
    if sum(matrix[i]) > sum(matrix[bestRow]):
        bestRow = i
bestCol = 0
most = 0
for j in range(cols):
    s = 0
    for i in range(rows):
        s += matrix[i][j]
    if s > most:
        most = s
        bestCol = j

print("Ones in the matrix:", total)
print(f"Row {bestRow} is the fullest with {sum(matrix[bestRow])} ones")
print(f"Column {bestCol} is the fullest with {most} ones")
