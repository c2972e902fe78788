def printM(m):
    for row in m:
        print("\t".join(str(x) for x in row))

rows = int(input("Rows: "))
cols = int(input("Columns: "))
A = [[int(input("Entry: ")) for j in range(cols)] for i in range(rows)]
print("Matrix A")
printM(A)
what = int(input("1 - transpose, 2 - multiply: "))
if what == 1:
    T = [[0] * rows] * cols
    for i in range(rows):
        for j in range(cols):
            T[j][i] = A[i][j]
    print("Transpose")
    printM(T)
elif what == 2:
    rowsB = int(input("Rows of B: "))
    colsB = int(input("Columns of B: "))
    if rowsB == cols:
        B = [[int(input("Entry: ")) for j in range(colsB)] for i in range(rowsB)]
        P = []
        for i in range(rows):
            line = []
            for j in range(colsB):
                line.append(sum(A[i][k] * B[k][j] for k in range(cols)))
            P.append(line)
        print("Product")
        printM(P)
    else:
        print("Cannot be multiplied")
else:
    print("Invalid operation")
