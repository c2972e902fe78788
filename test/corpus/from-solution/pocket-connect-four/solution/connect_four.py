ROWS, COLS = 4, 5


def show(board):
    for row in board:
        print(" ".join(row))


def has_won(board, piece):
    cells = {(r, c) for r in range(ROWS) for c in range(COLS) if board[r][c] == piece}
    return any(
        all((r + k * dr, c + k * dc) in cells for k in range(4))
        for r, c in cells
        for dr, dc in ((0, 1), (1, 0), (1, 1), (1, -1))
    )


def read_column(board, piece):
    while True:
        col = int(input(f"Player {piece}, choose a column: ")) - 1
        if not 0 <= col < COLS:
            print("There is no such column.")
        elif board[0][col] != ".":
            print("That column is full.")
        else:
            return col


def main():
    print("Pocket Connect Four")
    board = [["."] * COLS for _ in range(ROWS)]
    show(board)
    for turn in range(ROWS * COLS):
        piece = "XO"[turn % 2]
        col = read_column(board, piece)
        row = max(r for r in range(ROWS) if board[r][col] == ".")
        board[row][col] = piece
        show(board)
        if has_won(board, piece):
            print(f"Player {piece} wins!")
            return
    print("The game is a draw.")


main()
