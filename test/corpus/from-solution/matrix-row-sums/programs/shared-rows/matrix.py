def show(table):
    for line in table:
        print(line)

print("Matrix program")
rows = int(input("Enter rows: "))
cols = int(input("Enter columns: "))
table = []
for i in range(rows):
    line = []
    for j in range(cols):
        line.append(int(input("Enter a value: ")))
    table.append(line)

print("The matrix is:")
show(table)
print("Row sums:", [sum(line) for line in table])
print("Column sums:", [sum(line[j] for line in table) for j in range(cols)])

flipped = [[0] * rows] * cols
for i in range(rows):
    for j in range(cols):
        flipped[j][i] = table[i][j]
print("The transpose is:")
show(flipped)
