import random
spots = list(range(16))
random.shuffle(spots)
hidden = [[r * 4 + c in spots[:3] for c in range(4)] for r in range(4)]
board = [["#" for c in range(4)] for r in range(4)]
print("dont hit the mines!")
turns = 0
while turns < 13:
    for line in board:
        print(*line)
    r = int(input("enter row: ")) - 1
    c = int(input("enter col: ")) - 1
    if board[r][c] != "#":
        print("you already tried that")
        continue
    if hidden[r][c]:
        print("you hit a mine, you lose")
        break
    board[r][c] = sum(hidden[i][j] for i in range(4) for j in range(4) if abs(i - r) < 2 and abs(j - c) < 2)
    turns += 1
if turns == 13:
    print("you win!!")
for line in board:
    print(*line)
