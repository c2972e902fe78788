from random import randrange
d={}
for i in range(1,10): d[i]=str(i)
k=0
while 1:
    end = d[1]==d[2]==d[3] or d[4]==d[5]==d[6] or d[7]==d[8]==d[9] or d[1]==d[4]==d[7] or d[2]==d[5]==d[8] or d[3]==d[6]==d[9] or d[1]==d[5]==d[9] or d[3]==d[5]==d[7]
    if end or k%2==0:
        print([d[1],d[2],d[3]])
        print([d[4],d[5],d[6]])
        print([d[7],d[8],d[9]])
    if end: break
    if k%2==0:
        a=int(input("square"))
        if a not in d: print("no square like that")
        elif d[a]=="X": print("its taken pick again")
        else:
            d[a]="X"
            k=k+1
    else:
        left=[i for i in d if d[i]!="X"]
        a=left[randrange(len(left))]
        d[a]="X"
        k=k+1
        print("computer did",a)
if k%2==0: print("computer got 3 so u win")
else: print("u got 3 so u lose")
print("marks =",k)
