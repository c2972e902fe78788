import random
mine=[]
print("pick 5 numbers 0 thru 9 , one per line")
while len(mine)!=5:
    print("Next number:")
    x=int(input())
    if x<0 or x>9:
        print("cant use",x,"try again")
    else:
        mine=mine+[x]
winning=[]
for i in range(5):
    winning.append(random.randrange(10))
same=0
i=0
while i<5:
    if mine[i]==winning[i]: same=same+1
    i=i+1
if same==5:
    print("GRAND PRIZE WINNER!!!!")
print("you got",same,"out of 5 right")
print("you picked  ",mine)
print("the winning numbers were",winning)
