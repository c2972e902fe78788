import random
board = [0] * 9
near = [[0,1,3], [0,1,2,4], [1,2,5], [0,3,4,6], [1,3,4,5,7], [2,4,5,8], [3,6,7], [4,6,7,8], [5,7,8]]

def show():
    for start in (0, 3, 6):
        print("".join("[O]" if v else "[.]" for v in board[start:start + 3]))

for i in range(3):
    x = random.randrange(3)
    y = random.randrange(3)
    for n in near[y * 3 + x]:
        board[n] = 1 - board[n]
show()
for turn in range(1, 11):
    print("\nTurn", turn, "of 10")
    while True:
        y, x = [int(p) for p in input("row and column? ").split()]
        if 1 <= y <= 3 and 1 <= x <= 3:
            break
        print(y, x, "is off the board")
    for n in near[y * 3 + x - 4]:
        board[n] = 1 - board[n]
    show()
    print("On:", sum(board))
    if sum(board) == 0:
        print("You won in", turn, "moves")
        break
else:
    print("You lost")
