ROWS = 4
COLS = 5


def show(board):
    print("1 2 3 4 5")
    for row in board:
        print(" ".join(row))


def has_won(board, player):
    for r in range(ROWS):
        for c in range(COLS):
            for dr, dc in ((0, 1), (1, 0), (1, 1), (1, -1)):
                if 0 <= r + 3 * dr < ROWS and 0 <= c + 3 * dc < COLS:
                    if all(board[r + i * dr][c + i * dc] == player for i in range(4)):
                        return True
    return False


def main():
    board = [["."] * COLS for _ in range(ROWS)]
    player = "X"
    discs = 0
    print("Welcome to Connect Four!")
    show(board)
    while True:
        col = int(input(f"Player {player}, choose a column: ")) - 1
        if not 0 <= col < COLS:
            print("There is no such column.")
            continue
        if board[0][col] != ".":
            print("That column is full.")
            continue
        row = ROWS - 1
        while board[row][col] != ".":
            row -= 1
        board[row][col] = player
        discs += 1
        show(board)
        if has_won(board, player):
            print(f"Player {player} wins!")
            break
        if discs == ROWS * COLS:
            print("It is a draw.")
            break
        player = "O" if player == "X" else "X"
    print(f"Discs played: {discs}")


main()
