board = ["-"] * 9
turn = 0
print("=== TREBLECROSS ===")
while "XXX" not in "".join(board):
    print(" ".join(board))
    print("It's player", turn % 2 + 1, "'s turn")
    spot = int(input("Which spot? "))
    while spot < 1 or spot > 9 or board[spot - 1] == "X":
        print("Invalid move, try agian")
        spot = int(input("Which spot? "))
    board[spot - 1] = "X"
    turn += 1
print(" ".join(board))
print("The winner is player", (turn - 1) % 2 + 1)
print("It took", turn, "moves")
