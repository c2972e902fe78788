import random
print("*** odd or even ***")
play="y"
while play=="y":
    p=0
    c=0
    rounds=int(input("rounds: "))
    for i in range(1,rounds):
        call=input("odd or even: ")
        f=int(input("fingers: "))
        while f<1 or f>5:
            print("not allowed")
            f=int(input("fingers: "))
        comp=random.randint(0,5)
        print("computer shows",comp)
        if f+comp%2==0:
            ans="even"
        else:
            ans="odd"
        print("total",f+comp,"is",ans)
        if ans==call:
            p+=1
            print("you win the round")
        else:
            c+=1
            print("computer wins the round")
        print("you",p,"computer",c)
    if p>c:
        print("you win the match")
    elif c>p:
        print("computer wins the match")
    else:
        print("its a tie")
    play=input("play again y/n: ")
