import random
values={'Two':2,'Three':3,'Four':4,'Five':5,'Six':6,'Seven':7,'Eight':8,'Nine':9,'Ten':10,'Jack':11,'Queen':12,'King':13,'Ace':14}
deck=[]
for s in ('Hearts','Diamonds','Spades','Clubs'):
    for v in values:
        deck.append([v,s])
random.shuffle(deck)

print("number of rounds")
n=int(input())
while n<=0:
    print("invalid, try again")
    n=int(input())
score={'player':0,'computer':0,'ties':0}
for i in range(n):
    p=deck.pop()
    c=deck.pop()
    print("player has ",p[0],"of",p[1]," , computer has ",c[0],"of",c[1])
    if values[p[0]]==values[c[0]]:
        print("tie")
        score['ties']+=1
    elif values[p[0]]>values[c[0]]:
        print("player wins")
        score['player']+=1
    else:
        print("computer wins")
        score['computer']+=1
print(score)
if score['player']>score['computer']:
    print("overall winner : player")
elif score['player']<score['computer']:
    print("overall winner : computer")
else:
    print("overall its a draw")
