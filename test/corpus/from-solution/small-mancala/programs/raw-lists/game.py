print("MANCALA GAME")
print("pick 1 2 or 3 to move your seeds")
L=[3,3,3,0,3,3,3,0]
turn=1
move=1
over=False
while over==False:
    print("\nMove",move)
    print("p1",L[0:3],"bank:",L[3])
    print("p2",L[4:7],"bank:",L[7])
    x=int(input("player %d > "%turn))
    if turn==1: pos,mine,skip=x-1,3,7
    else: pos,mine,skip=x+3,7,3
    if x not in [1,2,3] or L[pos]==0:
        print("cant do that")
    else:
        move+=1
        n=L[pos]
        L[pos]=0
        for j in range(n):
            pos=(pos+1)%8
            if pos==skip: pos=(pos+1)%8
            L[pos]+=1
        if L[0:3]==[0,0,0] or L[4:7]==[0,0,0]: over=True
        elif pos==mine: print("bonus turn")
        else: turn=3-turn
if sum(L[:4])>9: print("player 1 won")
elif sum(L[:4])<9: print("player 2 won")
else: print("tie game")
print(sum(L[:4]),"-",sum(L[4:]))
