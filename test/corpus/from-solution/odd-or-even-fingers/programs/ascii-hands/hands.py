import random

def hand(n):
    print("   " + "| " * n)
    print("   " + "| " * n + "n " * (5 - n))
    print("  (_________)")
    print("     |   |")

def get_fingers():
    f = int(input("Fingers up! 0 to 5\n"))
    if f not in [0,1,2,3,4,5]:
        print("lol a hand cant do that 🖐")
        return get_fingers()
    return f

def play():
    print("✋✋✋  ODDS  AND  EVENS  ✋✋✋")
    me=0
    bot=0
    n=int(input("How many rounds do u want?\n"))
    for i in range(n):
        pick=input("\nodd or even?\n").lower()
        f=get_fingers()
        b=random.choice([0,1,2,3,4,5])
        print("You chose:",f)
        hand(f)
        print("Computer chose:",b)
        hand(b)
        res=["even","odd"][(f+b)%2]
        print(f,"+",b,"=",f+b," ->",res.upper())
        if res==pick:
            me+=1
            print("Point for you 😀")
        else:
            bot+=1
            print("Point for the computer 🤖")
        print("😀",me," - ",bot,"🤖")
    if me==bot:
        print("\nNobody wins, its a tie 🤝")
    elif me>bot:
        print("\n🏆 YOU ARE THE CHAMPION 🏆")
    else:
        print("\nThe computer beat you 💀")
    if input("Rematch? y/n\n")=="y":
        play()

play()
