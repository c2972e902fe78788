from random import choice
deck = [1, 2, 3, 4, 5, 6, 7, 8, 9]
def play():
    hand = [choice(deck), choice(deck)]
    print("your hand", hand, "=", sum(hand))
    while True:
        a = input("h to hit, s to stand: ")
        if a in ("s", "S"):
            break
        hand.append(choice(deck))
        print("you drew", hand[-1])
        print("your hand", hand, "=", sum(hand))
        if sum(hand) > 18:
            print("over 18, you lose")
            return 0
    dealer = []
    while sum(dealer) < 14:
        dealer.append(choice(deck))
    print("dealer draws", dealer, "=", sum(dealer))
    if sum(hand) <= sum(dealer) <= 18:
        print("you lose")
        return 0
    print("you win")
    return 1
n = play() + play() + play()
print("you won", n, "and lost", 3 - n)
