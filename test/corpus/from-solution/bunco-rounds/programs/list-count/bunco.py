import random
n=int(input("How many rounds (1-6)? "))
total=0
rolls=0
for r in range(1,n+1):
    print("Round",r)
    score=0
    while True:
        d=[random.randint(1,6) for i in range(3)]
        rolls+=1
        p=d.count(r)
        if p==3: p=21
        elif len(set(d))==1: p=5
        print("Rolled",d[0],d[1],d[2],"for",p,"points")
        if p==21: print("Bunco!")
        if p==0: break
        score+=p
    print("Round score:",score)
    total+=score
print("Total score:",total)
print("Rolls:",rolls)
