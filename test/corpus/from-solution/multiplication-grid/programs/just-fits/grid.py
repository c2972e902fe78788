while True:
    n = int(input("n = "))
    if n in range(1, 13):
        break
    print("n has to be 1 through 12")
print("You chose", n)
width = len(str(n * n))
for a in range(1, n + 1):
    cells = []
    for b in range(1, n + 1):
        cells.append(f"{a * b:>{width}}")
    print(" ".join(cells))
