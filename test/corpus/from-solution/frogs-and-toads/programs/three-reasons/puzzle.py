board = "FF_TT"
turns = 0
print("Frogs go right, toads go left.")
print("Board:", board)
while "F_" in board or "_T" in board or "FT_" in board or "_FT" in board:
    n = int(input("Move which one? "))
    if n < 1 or n > 5:
        print("That is off the board")
        continue
    who = board[n - 1]
    if who == "_":
        print("Theres nobody there")
        continue
    if who == "F" and board[n - 1:].startswith(("F_", "FT_")) or who == "T" and board[:n].endswith(("_T", "_FT")):
        board = board.replace("_", who)
        board = board[:n - 1] + "_" + board[n:]
        turns = turns + 1
        print("Board:", board)
    else:
        print("That one is blocked")
print("Total moves:", turns)
if board == "TT_FF":
    print("YOU WIN :)")
else:
    print("No moves left :(")
