board = [["."] * 4 for i in range(3)]

def show():
    for row in board:
        print(" ".join(row))
    print()

def has_won(p):
    for r in range(3):
        for c in range(2):
            if board[r][c] == board[r][c+1] == board[r][c+2] == p:
                return True
    for c in range(4):
        if board[0][c] == board[1][c] == board[2][c] == p:
            return True
    for c in range(2):
        if board[0][c] == board[1][c+1] == board[2][c+2] == p:
            return True
    return False

p = "X"
moves = 0
show()
while True:
    c = int(input(f"Player {p}, enter your column: ")) - 1
    if c < 0 or c > 3:
        print("That column doesn't exist.")
        continue
    if board[0][c] != ".":
        print("Column is full.")
        continue
    for r in (2, 1, 0):
        if board[r][c] == ".":
            board[r][c] = p
            break
    moves += 1
    show()
    if has_won(p):
        print(f"{p} is the winner!")
        break
    if moves == 12:
        print("Draw!")
        break
    p = "O" if p == "X" else "X"
