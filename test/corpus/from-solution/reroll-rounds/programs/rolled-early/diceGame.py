from random import choice
sides=[1,2,3,4,5,6]
n=int(input("how many rounds do u want to play (1-5)? "))
user=0
comp=0
while n>0:
    d1=choice(sides)
    c1=choice(sides)
    d2=choice(sides)
    c2=choice(sides)
    print("your first die is",d1)
    print("your second die is",d2)
    print("that makes",d1+d2)
    a=input("reroll? ")
    while a!="y" and a!="n":
        a=input("please type y or n: ")
    if a=="y":
        d1=choice(sides)
        d2=choice(sides)
        print("your first die is",d1)
        print("your second die is",d2)
        print("that makes",d1+d2)
    else:
        print("ok keeping it")
    print("computer got",c1,"and",c2,"which makes",c1+c2)
    if d1+d2>c1+c2:
        print("you won the round")
        user+=1
    elif d1+d2==c1+c2:
        print("tie round")
    else:
        print("computer won the round")
        comp+=1
    print()
    n-=1
if user>comp:
    print("YOU WON THE GAME")
elif comp>user:
    print("COMPUTER WON THE GAME")
else:
    print("THE GAME IS A DRAW")
print("you:",user,"computer:",comp)
