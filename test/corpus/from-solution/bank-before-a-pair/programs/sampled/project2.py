from random import sample
deck=sample(range(52),52)
names="Ace 2 3 4 5 6 7 8 9 10 Jack Queen King".split()
suits="Clubs Diamonds Hearts Spades".split()
results=[]
while len(results)<3:
    print("starting round",len(results)+1,"(",len(deck),"cards left )")
    got=[]
    p=0
    ans="d"
    while ans=="d":
        x=deck[0]
        deck=deck[1:]
        print(names[x%13],"of",suits[x//13])
        if x%13 in got:
            print("you paired up :(")
            p=0
            ans=""
        else:
            got+=[x%13]
            p+=[1,2,3,4,5,6,7,8,9,10,10,10,10][x%13]
            print("points in pot:",p)
            ans=input("draw/bank [d/b]\n").strip().lower()
    results.append(p)
    print("total points:",sum(results))
print("your rounds were",results)
if sum(results)>=40: print("you win :)")
else: print("you lose :(")
