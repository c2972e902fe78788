from random import randrange
h,g,b,t=15,20,2,0
print("1=jab 2=swing 3=bandage")
while min(h,g)>0:
    print("me",h,"giant",g,"bandages",b)
    m=int(input("move: "))
    while m not in (1,2,3) or (m==3 and b==0):
        print("none left" if m==3 else "bad move")
        print("me",h,"giant",g,"bandages",b)
        m=int(input("move again: "))
    t+=1
    if m==1:
        x=randrange(1,7); g-=x
        print("jab",x)
    if m==2:
        x=randrange(1,7); y=randrange(1,7)
        if x==1 or y==1: print(x,"+",y,"miss")
        else:
            g-=x+y
            print(x,"+",y,"=",x+y,"hit")
    if m==3:
        b-=1; h=15 if h>9 else h+6
        print("healed, hp",h)
    if g>0:
        x=randrange(6)+1
        if x==1: print("giant missed")
        else:
            h-=x
            print("giant does",x)
print("won" if h>0 else "lost","in",t,"turns")
