import sys

def read(name, rows, cols):
    m = [[0 for c in range(cols)] for r in range(rows)]
    for r in range(rows):
        print("--", name, "row", r + 1, "--")
        for c in range(cols):
            m[r][c] = int(input("  value: "))
    return m

def show(m):
    for row in m:
        for v in row:
            print(f"{v:>5}", end=" ")
        print()
    print()

print("Welcome to the matrix calculater!")
ar = int(input("A rows? "))
ac = int(input("A columns? "))
a = read("A", ar, ac)
print("\nA =")
show(a)
print("1) Transpose")
print("2) Multiply")
choice = int(input(">> "))
if choice == 1:
    print("A transposed =")
    show([[a[r][c] for r in range(ar)] for c in range(ac)])
elif choice == 2:
    br = int(input("B rows? "))
    bc = int(input("B columns? "))
    if br != ac:
        print(f"A {ar}x{ac} matrix cannot be multiplied by a {br}x{bc} matrix")
        sys.exit()
    b = read("B", br, bc)
    out = []
    for i in range(ar):
        out.append([])
        for j in range(bc):
            total = 0
            for k in range(ac):
                total += a[i][k] * b[k][j]
            out[i].append(total)
    print("A * B =")
    show(out)
else:
    print("Unknown operation")
    sys.exit()
print("Bye!")
