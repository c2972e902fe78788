import random

GOAL = [1, 2, 3, 4, 5, 6, 7, 8, 0]
board = GOAL[:]
while board == GOAL:
    random.shuffle(board)
moves = 0
while True:
    for start in (0, 3, 6):
        print(" ".join(str(t or "_") for t in board[start:start + 3]))
    if board == GOAL:
        print("Solved!")
        break
    tile = int(input("Tile to slide (0 to quit): "))
    if tile == 0:
        break
    at, gap = board.index(tile), board.index(0)
    if abs(at // 3 - gap // 3) + abs(at % 3 - gap % 3) == 1:
        board[gap], board[at] = tile, 0
        moves += 1
    else:
        print("That tile cannot move.")
print("Moves:", moves)
print("Tiles in place:", sum(board[i] == i + 1 for i in range(8)))
