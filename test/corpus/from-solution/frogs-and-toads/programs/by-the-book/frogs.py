def legal(b, i):
    e = b.index("_")
    if i < 0 or i > 4:
        return False
    if b[i] == "F":
        return e == i + 1 or (e == i + 2 and b[i + 1] == "T")
    if b[i] == "T":
        return e == i - 1 or (e == i - 2 and b[i - 1] == "F")
    return False

b = list("FF_TT")
moves = 0
print(*b)
while any(legal(b, i) for i in range(5)):
    i = int(input("Square to move: ")) - 1
    if legal(b, i):
        b[b.index("_")] = b[i]
        b[i] = "_"
        moves += 1
        print(*b)
    else:
        print("Illegal move.")
print("You win!" if b == list("TT_FF") else "You are stuck.")
print("Moves:", moves)
