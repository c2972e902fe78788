import random

RANKS = "2 3 4 5 6 7 8 9 10 Jack Queen King Ace".split()
SUITS = ["Clubs", "Diamonds", "Hearts", "Spades"]
chips, hands = 20, 0
print("You start with 20 chips.")
while True:
    deck = [(r, s) for s in SUITS for r in RANKS]
    random.shuffle(deck)
    hand = deck[:3]
    chips -= 2
    hands += 1
    for r, s in hand:
        print(r, "of", s)
    if len({s for r, s in hand}) == 1:
        print("A flush!")
        chips += 10
    elif len({r for r, s in hand}) < 3:
        print("A match!")
        chips += 5
    else:
        print("Nothing.")
    print("Chips:", chips)
    if chips < 2 or input("Another hand (y/n)? ") != "y":
        break
print("Hands played:", hands)
print("Final chips:", chips)
