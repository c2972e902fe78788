def print_board(b):
    print()
    for row in b:
        print(*row)
    print("=========")

def winner(b, t):
    for r in range(4):
        for c in range(2):
            if b[r][c] == b[r][c+1] == b[r][c+2] == b[r][c+3] == t:
                return True
    for c in range(5):
        if b[0][c] == b[1][c] == b[2][c] == b[3][c] == t:
            return True
    # diagonals
    for c in range(2):
        if b[0][c] == b[1][c+1] == b[2][c+2] == b[3][c+3] == t:
            return True
    return False

b = [["." for i in range(5)] for j in range(4)]
t = "X"
moves = 0
playing = True
print("CONNECT FOUR")
print_board(b)
while playing:
    c = int(input("Player %s pick a column (1-5): " % t))
    if c > 5 or c < 1:
        print("Not a valid column")
    elif b[0][c-1] != ".":
        print("Column is full")
    else:
        for r in range(3, -1, -1):
            if b[r][c-1] == ".":
                b[r][c-1] = t
                break
        moves += 1
        print_board(b)
        if winner(b, t):
            print("Player", t, "wins the game!")
            playing = False
        elif moves == 20:
            print("Draw!")
            playing = False
        t = "O" if t == "X" else "X"
print("Discs played:", moves)
