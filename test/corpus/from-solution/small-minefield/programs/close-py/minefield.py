import random
mines = [(m // 4, m % 4) for m in random.sample(range(16), 3)]
board = [["#"] * 4 for i in range(4)]

def show():
    for row in board:
        print(" ".join(row))

print("Welcome to Minefield!")
left = 13
while True:
    show()
    r = int(input("Row: ")) - 1
    c = int(input("Column: ")) - 1
    if r not in range(4) or c not in range(4):
        print("That square is off the board.")
    elif board[r][c] != "#":
        print("That square is already open.")
    elif (r, c) in mines:
        print("Boom! You lose.")
        break
    else:
        board[r][c] = str(sum(abs(r - a) <= 1 and abs(c - b) <= 1 for a, b in mines))
        left -= 1
        if left == 0:
            print("You cleared the field. You win!")
            break
for a, b in mines:
    board[a][b] = "*"
show()
