from random import shuffle

cards=[]
for s in ["Clubs","Hearts","Spades","Diamonds"]:
    for r in ["2","3","4","5","6","7","8","9","10","Jack","Queen","King","Ace"]:
        cards.append([r,s])
shuffle(cards)

chips=100
print("Welcome! you have 100 chips")
for turn in range(1,7):
    c1=cards.pop(0)
    c2=cards.pop(0)
    print("The cards are",c1[0],"of",c1[1],"and",c2[0],"of",c2[1])
    bet=int(input("Bet: "))
    while bet>chips:
        print("invalid bet")
        bet=int(input("Bet: "))
    if bet==0:
        print("pass")
    else:
        c3=cards.pop(0)
        print("The third card is",c3[0],"of",c3[1])
        if min(c1[0],c2[0])<c3[0]<max(c1[0],c2[0]):
            print("You win")
            chips+=bet
        else:
            print("You lose")
            chips-=bet
    print("chips:",chips)
    if chips==0 or turn==6:
        break
    x=input("Again? (y/n): ")
    if x=="n":
        break
print("You finished with",chips,"chips")
