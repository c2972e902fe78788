from random import randint
R = "2 3 4 5 6 7 8 9 10 Jack Queen King Ace".split()
S = "Clubs Diamonds Hearts Spades".split()
def hand(chips):
    print("Dealing...")
    a = randint(0, 12)
    print("You get: " + R[a] + " of " + S[randint(0, 3)])
    b = randint(0, 12)
    print("Dealer gets: " + R[b] + " of " + S[randint(0, 3)])
    if a > b:
        chips += 1
        print("Nice, you win! Chips:", chips)
    elif b > a:
        chips -= 1
        print("Ouch, dealer wins! Chips:", chips)
    else:
        print("Tie! Chips:", chips)
    if chips == 0:
        print("Busted, you have no chips.")
        return
    print("One more? (y/n)")
    if input().upper() == "Y":
        hand(chips)
    else:
        print("Walking away with", chips, "chips. Thanks for playing!")
print("HIGH CARD - aces are high")
hand(3)
