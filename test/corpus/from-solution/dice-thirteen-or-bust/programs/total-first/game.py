from random import *

total=0
cputotal=0
stop=False

def askuser():
    ans=input("Do you want to keep rolling?: ")
    while ans!='y' and ans!='n':
        ans=input("ERROR type y or n only: ")
    return ans

print ("13 OR BUST")
print ("-"*20)
x=randint(1,6)
y=randint(1,6)
total=x+y
print ("You are at %d (you rolled %d and %d)" % (total,x,y))
while stop==False:
    if askuser()=='y':
        x=randint(1,6)
        total=total+x
        print ("You are at %d (you rolled %d)" % (total,x))
        if total>=13:
            stop=True
    else:
        stop=True
    print("stop is",stop)

if total<=13:
    while cputotal<10:
        x=randint(1,6)
        cputotal=cputotal+x
        print ("Computer is at %d (it rolled %d)" % (cputotal,x))
    if cputotal>13:
        print ("You win because the computer went bust")
    if cputotal<=13 and total>cputotal:
        print ("You win because you got closer")
    if cputotal<=13 and total<cputotal:
        print ("Computer wins because it got closer")
    if total==cputotal:
        print ("Nobody wins its a tie")
else:
    print ("Computer wins because you went bust")
