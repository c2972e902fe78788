import random
ranks=['Ace','2','3','4','5','6','7','8','9','10','Jack','Queen','King']
deck=[(r,s) for s in ['Spades','Hearts','Diamonds','Clubs'] for r in ranks]
val={'Ace':4,'King':3,'Queen':2,'Jack':1}
best=0
go='y'
while go=='y':
    n=int(input("How many cards (5-13)? "))
    pts=0
    for r,s in random.sample(deck,n):
        print(r,"of",s)
        pts+=val.get(r,0)
    print("Points:",pts)
    if pts>=10: print("Open the bidding.")
    else: print("Pass.")
    if pts>best: best=pts
    go=input("Another hand (y/n)? ")
print("Best hand:",best)
