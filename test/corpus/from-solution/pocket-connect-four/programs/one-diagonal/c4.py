b = []
for i in range(4):
    b.append(["."]*5)

def show():
    for r in b:
        print(*r)

def winner(p):
    for r in range(4):
        for c in range(2):
            if b[r][c:c+4] == [p,p,p,p]: return True
    for c in range(5):
        if b[0][c]==p and b[1][c]==p and b[2][c]==p and b[3][c]==p: return True
    # diagonals
    for c in range(2):
        if b[0][c]==p and b[1][c+1]==p and b[2][c+2]==p and b[3][c+3]==p: return True
        if b[3][c+3]==p and b[2][c+2]==p and b[1][c+1]==p and b[0][c]==p: return True
    return False

p = "X"
count = 0
show()
while True:
    c = int(input("Player " + p + " column: ")) - 1
    if c < 0 or c > 4:
        print("No such column")
        continue
    if b[0][c] != ".":
        print("Column is full")
        continue
    r = 3
    while b[r][c] != ".":
        r -= 1
    b[r][c] = p
    count += 1
    show()
    if winner(p):
        print("Player", p, "wins")
        break
    if count == 20:
        print("Draw")
        break
    p = "O" if p == "X" else "X"
