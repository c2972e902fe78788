board = [['-','-','-','-','-'] for i in range(4)]

def printBoard():
    for row in board:
        print(row)

def check(p):
    lines = []
    for row in board:
        lines.append(''.join(row))
    for c in range(5):
        lines.append(board[0][c]+board[1][c]+board[2][c]+board[3][c])
    for c in range(2):
        lines.append(board[0][c]+board[1][c+1]+board[2][c+2]+board[3][c+3])
        lines.append(board[3][c]+board[2][c+1]+board[1][c+2]+board[0][c+3])
    for l in lines:
        if p*4 in l:
            return True
    return False

def drop(c,p):
    for r in [3,2,1,0]:
        if board[r][c-1]=='-':
            board[r][c-1]=p
            break

printBoard()
while True:
    c=int(input("X pick a colum (1-5) "))
    while c<1 or c>5 or board[0][c-1]!='-':
        print("invalid move")
        c=int(input("X pick a colum (1-5) "))
    drop(c,'X')
    printBoard()
    if check('X'):
        print("X WINS!!!")
        break
    c=int(input("O pick a colum (1-5) "))
    while c<1 or c>5 or board[0][c-1]!='-':
        print("invalid move")
        c=int(input("O pick a colum (1-5) "))
    drop(c,'O')
    printBoard()
    if check('O'):
        print("O WINS!!!")
        break
    if '-' not in board[0]:
        print("nobody wins, its a tie")
        break
