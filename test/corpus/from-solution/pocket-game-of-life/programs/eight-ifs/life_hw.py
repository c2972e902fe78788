import copy
board = []
for i in range(5):
    board.append(['.', '.', '.', '.', '.', '.'])

def printBoard(num):
    print("This is generation " + str(num))
    total = 0
    for row in board:
        print(' '.join(row))
        total = total + row.count('O')
    print("There are " + str(total) + " live cells\n")
    if total == 0:
        print("Your colony has died out")
        quit()

amount = int(input("How many cells do you want? "))
for i in range(amount):
    spot = input("Where? ").split()
    board[int(spot[0]) - 1][int(spot[1]) - 1] = 'O'
    print("placed at", spot[0], spot[1])
times = int(input("How many generations do you want? "))
printBoard(0)
for t in range(times):
    b = copy.deepcopy(board)
    for x in range(5):
        for y in range(6):
            n = 0
            if x > 0 and y > 0 and b[x-1][y-1] == 'O': n += 1
            if x > 0 and b[x-1][y] == 'O': n += 1
            if x > 0 and y < 5 and b[x-1][y+1] == 'O': n += 1
            if y > 0 and b[x][y-1] == 'O': n += 1
            if y < 5 and b[x][y+1] == 'O': n += 1
            if x < 4 and y > 0 and b[x+1][y-1] == 'O': n += 1
            if x < 4 and b[x+1][y] == 'O': n += 1
            if x < 4 and y < 5 and b[x+1][y+1] == 'O': n += 1
            if b[x][y] == 'O' and n != 2 and n != 3:
                board[x][y] = '.'
            elif b[x][y] == '.' and n == 3:
                board[x][y] = 'O'
    printBoard(t + 1)
