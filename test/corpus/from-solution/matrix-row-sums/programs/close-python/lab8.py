# Lab 8
rows = int(input("Number of rows: "))
cols = int(input("Number of columns: "))

matrix = []
for r in range(rows):
    row = []
    for c in range(cols):
        row.append(int(input(f"Entry at row {r+1}, column {c+1}: ")))
    matrix.append(row)

print("\nMatrix:")
for row in matrix:
    for n in row:
        print(f"{n:5}", end="")
    print()

print()
for r in range(rows):
    print(f"Sum of row {r+1}: {sum(matrix[r])}")

print()
for c in range(cols):
    total = 0
    for r in range(rows):
        total += matrix[r][c]
    print(f"Sum of column {c+1}: {total}")

print("\nTranspose:")
for c in range(cols):
    for r in range(rows):
        print(f"{matrix[r][c]:5}", end="")
    print()
