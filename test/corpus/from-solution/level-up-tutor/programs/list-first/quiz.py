from random import randrange

def pick(msg, allowed):
    while True:
        print(msg)
        x=input().strip()
        if x in allowed: return int(x)
        print("oops,",x,"is not allowed")

print("Hi! Lets do some math :)")
lvl=pick("What level are you on? 1 or 2",["1","2"])
kind=pick("Do you want 1.adding 2.subtracting 3.multiplying 4.suprise me",["1","2","3","4"])
problems=[]
while len(problems)<8:
    n=[randrange(10**(lvl-1),10**lvl) for i in range(2)]
    k=kind
    if k==4: k=randrange(1,4)
    if k==1: problems.append((n[0],"+",n[1],n[0]+n[1]))
    if k==2: problems.append((max(n),"-",min(n),max(n)-min(n)))
    if k==3: problems.append((n[0],"x",n[1],n[0]*n[1]))
score=0
for a,s,b,ans in problems:
    print()
    print("Solve this :",a,s,b)
    g=int(input("your answer -> "))
    if g==ans:
        print("Yes!",g,"is correct")
        score=score+1
    else:
        print("Nope you said",g,"but it is",ans)
print()
print("All done!",score,"/ 8 correct which is",score/8*100,"percent")
if score<6: print("Please get some help from your teacher")
else: print("Your ready for the next level!!")
