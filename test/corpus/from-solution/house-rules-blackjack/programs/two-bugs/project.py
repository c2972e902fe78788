import random
cards=[11,2,3,4,5,6,7,8,9,10,10,10,10]
user=[]
dealer=[]
def score(h):
    while sum(h)>21 and 11 in h:
        h[h.index(11)]=1
    return sum(h)
go="y"
while go=="y":
    print("$$$ blackjack $$$")
    for i in range(2):
        user.append(random.choice(cards))
        dealer.append(random.choice(cards))
    s=score(user)
    print("your cards",user,"score",s)
    print("dealers card",dealer[0])
    while s<21 and input("another card? ")=="y":
        user.append(random.choice(cards))
        s=score(user)
        print("your cards",user,"score",s)
    d=score(dealer)
    while s<=21 and d<17:
        dealer.append(random.choice(cards))
        d=score(dealer)
    print("your final hand",user,"score",s)
    print("dealers final hand",dealer,"score",d)
    if s>21:
        print("you lose")
    elif d>21 or s>=d:
        print("you win")
    else:
        print("you lose")
    go=input("play again? ")
