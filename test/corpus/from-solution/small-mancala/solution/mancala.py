board = [3, 3, 3, 0, 3, 3, 3, 0]
player = 0
while True:
    for p in (0, 1):
        print("Player %d: %d %d %d store %d" % (p + 1, *board[4 * p:4 * p + 4]))
    while True:
        pit = int(input(f"Player {player + 1}, choose a pit: "))
        at = 4 * player + pit - 1
        if 1 <= pit <= 3 and board[at] > 0:
            break
        print("You cannot play that pit.")
    seeds, board[at] = board[at], 0
    while seeds:
        at = (at + 1) % 8
        if at != 7 - 4 * player:
            board[at] += 1
            seeds -= 1
    if sum(board[:3]) == 0 or sum(board[4:7]) == 0:
        break
    if at == 4 * player + 3:
        print("Extra turn!")
    else:
        player = 1 - player
one, two = sum(board[:4]), sum(board[4:])
print(f"Final score: {one} to {two}")
print("It is a tie." if one == two else f"Player {1 if one > two else 2} wins!")
