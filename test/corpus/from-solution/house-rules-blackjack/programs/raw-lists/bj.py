from random import randint
cards=[11,2,3,4,5,6,7,8,9,10,10,10,10]
def add(l):
    l.append(cards[randint(0,12)])
    while sum(l)>21 and 11 in l:
        l[l.index(11)]=1
def start():
    me=[]
    pc=[]
    add(pc)
    add(me)
    add(me)
    print("dealer has",[pc[0],'?'])
    add(pc)
    print("you have")
    print(me)
    print("total =",sum(me))
    while sum(me)<21:
        print("hit?? y/n")
        if input()=="n":
            break
        add(me)
        print("you have")
        print(me)
        print("total =",sum(me))
    if sum(me)<22:
        while sum(pc)<=16:
            add(pc)
    print("=========")
    if sum(me)>21 or (sum(pc)<22 and sum(pc)>sum(me)):
        print("DEALER WINS")
    elif sum(me)==sum(pc):
        print("TIE")
    else:
        print("YOU WIN")
    print("dealer",pc,sum(pc))
    print("you   ",me,sum(me))
    print("=========")
    print("again?? y/n")
    if input()=="y":
        start()
    else:
        print("ok bye")
start()
