rows = int(input("How many rows? "))
table = []
for r in range(rows):
    table.append([int(text) for text in input(f"Values for row {r + 1}: ").split()])

print("Transposed:")
for column in zip(*table):
    print("".join(f"{value:4}" for value in column))
print("Row sums:", *(sum(row) for row in table))
print("Largest:", max(max(row) for row in table))
