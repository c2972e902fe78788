b = [["-"] * 3 for i in range(3)]
def show():
    for row in b:
        print(" ".join(row))
def win(p):
    for i in range(3):
        if b[i][0] == b[i][1] == b[i][2] == p or b[0][i] == b[1][i] == b[2][i] == p:
            return True
    return b[0][0] == b[1][1] == b[2][2] == p or b[0][2] == b[1][1] == b[2][0] == p
p = "X"
n = 0
show()
while True:
    r = int(input("Player " + p + ", enter row (1-3): "))
    c = int(input("Player " + p + ", enter column (1-3): "))
    if r < 1 or r > 3 or c < 1 or c > 3:
        print("Off the board.")
    elif b[r - 1][c - 1] != "-":
        print("That cell is taken.")
    else:
        b[r - 1][c - 1] = p
        n += 1
        show()
        if win(p):
            print("Player", p, "wins!")
            break
        if n == 9:
            print("It's a draw.")
            break
        p = "O" if p == "X" else "X"
