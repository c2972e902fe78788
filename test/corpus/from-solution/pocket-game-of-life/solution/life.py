ROWS, COLS = 5, 6


def neighbours(board, row, col):
    return sum(
        board[r][c]
        for r in range(max(row - 1, 0), min(row + 2, ROWS))
        for c in range(max(col - 1, 0), min(col + 2, COLS))
        if (r, c) != (row, col)
    )


def step(board):
    new = [[False] * COLS for _ in range(ROWS)]
    for r in range(ROWS):
        for c in range(COLS):
            n = neighbours(board, r, c)
            new[r][c] = n == 3 or (n == 2 and board[r][c])
    return new


def main():
    print("Pocket Life")
    board = [[False] * COLS for _ in range(ROWS)]
    for _ in range(int(input("How many starting cells? "))):
        row, col = map(int, input("Row and column: ").split())
        board[row - 1][col - 1] = True
    generations = int(input("Generations to run: "))

    for generation in range(generations + 1):
        print("Generation", generation)
        for row in board:
            print("".join("O" if cell else "." for cell in row))
        alive = sum(map(sum, board))
        print("Live cells:", alive)
        if alive == 0:
            print("The colony has died out.")
            break
        board = step(board)


main()
