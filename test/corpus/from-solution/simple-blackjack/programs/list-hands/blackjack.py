import random
cards = [2, 3, 4, 5, 6, 7, 8, 9, 10, 11]
w = l = t = 0
while True:
    me, dealer = [], []
    for _ in range(2):
        me.append(random.choice(cards))
        dealer.append(random.choice(cards))
    print(f"Dealer: [{dealer[0]}, ?]")
    print(f"Your cards: {me}, current score: {sum(me)}")
    while sum(me) <= 21 and input("Type 'hit' or 'stay': ") == "hit":
        me.append(random.choice(cards))
        print(f"Your cards: {me}, current score: {sum(me)}")
    if sum(me) > 21:
        print("You went over. You lose")
        l += 1
    else:
        while sum(dealer) < 17:
            dealer.append(random.choice(cards))
        print(f"Dealer's final hand: {dealer}, final score: {sum(dealer)}")
        if sum(dealer) > 21:
            print("Dealer went over. You win")
            w += 1
        elif sum(me) > sum(dealer):
            print("You win")
            w += 1
        elif sum(me) < sum(dealer):
            print("You lose")
            l += 1
        else:
            print("Draw")
            t += 1
    if input("Deal again? y/n: ") != "y":
        break
print(f"Won {w}, lost {l}, tied {t}")
