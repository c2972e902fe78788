import random
ranks = ["2", "3", "4", "5", "6", "7", "8", "9", "10", "Jack", "Queen", "King", "Ace"]
suits = ["Clubs", "Diamonds", "Hearts", "Spades"]
chips = 3
while True:
    p = random.choice(ranks)
    d = random.choice(ranks)
    print("Your card:", p, "of", random.choice(suits))
    print("Dealer's card:", d, "of", random.choice(suits))
    if p == d:
        print("Tie.")
    elif ranks.index(p) > ranks.index(d):
        print("You win.")
        chips += 1
    else:
        print("Dealer wins.")
        chips -= 1
    print("Chips:", chips)
    if chips == 0:
        print("You are out of chips.")
        break
    if input("Play again (y/n)? ").lower() != "y":
        print("You leave with", chips, "chips.")
        break
