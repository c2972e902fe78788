import random

LINES = [(0, 1, 2), (3, 4, 5), (6, 7, 8), (0, 3, 6), (1, 4, 7), (2, 5, 8), (0, 4, 8), (2, 4, 6)]


def show(board):
    for start in (0, 3, 6):
        if start > 0:
            print("---+---+---")
        print(" " + " | ".join(board[start:start + 3]))


def free_squares(board):
    return [i for i in range(9) if board[i] not in ("X", "O")]


def has_won(board, mark):
    return any(all(board[i] == mark for i in line) for line in LINES)


def read_move(board):
    while True:
        square = int(input("Your move (1-9): "))
        if square < 1 or square > 9:
            print("There is no such square.")
        elif square - 1 not in free_squares(board):
            print("That square is taken.")
        else:
            return square - 1


def main():
    print("Welcome to Tic-Tac-Toe!")
    board = list("123456789")
    show(board)
    while True:
        board[read_move(board)] = "X"
        show(board)
        if has_won(board, "X"):
            print("You win!")
            break
        if not free_squares(board):
            print("It's a draw.")
            break
        pick = random.choice(free_squares(board))
        print(f"The computer takes square {pick + 1}.")
        board[pick] = "O"
        show(board)
        if has_won(board, "O"):
            print("The computer wins.")
            break
    print("Thanks for playing!")


main()
