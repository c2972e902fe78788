import random
face={11:"Jack",12:"Queen",13:"King",14:"Ace"}
def show(c):
    v=c//4+2
    return str(face.get(v,v))+" of "+["Spades","Hearts","Clubs","Diamonds"][c%4]
money=50
played=0
while True:
    b=int(input("you have "+str(money)+" chips, bet? "))
    if b==0: break
    if not 0<b<=money:
        print("invalid bet")
        continue
    money-=b
    dealer,me=random.sample(range(52),2)
    print("dealer:",show(dealer),"| you:",show(me))
    played+=1
    if me//4>dealer//4:
        money+=2*b
        print("you win!")
    elif me//4==dealer//4:
        money+=b
        print("tie, bet returned")
    else:
        print("dealer wins")
    if money<=0: break
print("game over")
print("chips:",money)
print("hands:",played)
