R = int(input("Enter the number of rows:"))
print("Enter the entries rowwise:")
matrix = [list(map(int, input().split())) for _ in range(R)]

print("Max value:", max(sum(matrix, [])))
print("Row totals:", [sum(r) for r in matrix])
print("Flipped table:")
for k in 0,1,2:
  print("\t".join(str(r[k]) for r in matrix))
