LINES = [(0, 1, 2), (3, 4, 5), (6, 7, 8), (0, 3, 6), (1, 4, 7), (2, 5, 8), (0, 4, 8), (2, 4, 6)]
cells = ["-"] * 9
def board():
    print("  1 2 3")
    for i in range(3):
        print(i + 1, *cells[i * 3:i * 3 + 3])
def move(m):
    while True:
        r = int(input(f"{m} - which row? "))
        c = int(input(f"{m} - which column? "))
        if r not in (1, 2, 3) or c not in (1, 2, 3):
            print("Thats not on the board, try again")
        elif cells[r * 3 + c - 4] != "-":
            print("Someone already went there, try again")
        else:
            cells[r * 3 + c - 4] = m
            return
print("Lets play tic tac toe! X starts.")
board()
for m in "XOXOXOXOX":
    move(m)
    board()
    if any(all(cells[i] == m for i in line) for line in LINES):
        print("Three in a row!", m, "won")
        break
else:
    print("Nobody won, draw")
print("Good game")
