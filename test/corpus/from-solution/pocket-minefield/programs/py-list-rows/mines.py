import random

board=[['#','#','#','#'],['#','#','#','#'],['#','#','#','#'],['#','#','#','#']]
spots=[]
for i in range(4):
    for j in range(4):
        spots.append((i,j))
bombs=random.sample(spots,3)
#print(bombs)

def printboard():
    for line in board:
        print(line)

score=0
dead=False
printboard()
while score<5 and dead==False:
    move=input("pick a spot (row col) ").split()
    x=int(move[0])-1
    y=int(move[1])-1
    if (x,y) not in spots:
        print("thats not on the board!!")
    elif board[x][y]!='#':
        print("you allready picked that one")
    elif (x,y) in bombs:
        dead=True
    else:
        n=0
        for b in bombs:
            if abs(b[0]-x)<=1 and abs(b[1]-y)<=1:
                n=n+1
        board[x][y]=str(n)
        score=score+1
        printboard()

for b in bombs:
    board[b[0]][b[1]]='*'
print()
printboard()
if dead:
    print("KABOOM you lost. you cleared",score,"spots")
else:
    print("you won!! you cleared",score,"spots")
