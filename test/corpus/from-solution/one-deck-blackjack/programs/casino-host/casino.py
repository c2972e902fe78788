import random

def new_deck():
    cards = []
    for suit in ("hearts", "spades", "clubs", "diamonds"):
        for face in ("ace", 2, 3, 4, 5, 6, 7, 8, 9, 10, "jack", "queen", "king"):
            cards.append({"face": face, "suit": suit})
    return cards

def deal(deck, hand):
    card = random.choice(deck)
    deck.remove(card)
    hand.append(card)
    return "the {} of {}".format(card["face"], card["suit"])

def worth(hand):
    score = 0
    aces = 0
    for card in hand:
        if card["face"] == "ace":
            score += 11
            aces += 1
        elif card["face"] in ("jack", "queen", "king"):
            score += 10
        else:
            score += card["face"]
    while score > 21 and aces > 0:
        score -= 10
        aces -= 1
    return score

print("$$$$$$$$$$$$$$$$$$$$$$$$$$$$$$$$$$$$")
print("$   Step into the Python Casino!   $")
print("$$$$$$$$$$$$$$$$$$$$$$$$$$$$$$$$$$$$")
print("Get as close to 21 as you can without going over.")
won = lost = pushed = 0
while True:
    print("\nShuffling the deck...")
    deck = new_deck()
    mine = []
    house = []
    print("You are dealt", deal(deck, mine), "and", deal(deck, mine) + ".")
    print("That adds up to", worth(mine))
    print("The dealer has", deal(deck, house), "and a card face down.")
    hidden = deal(deck, house)
    while worth(mine) < 21:
        move = input("What'll it be friend, h to hit or s to stand? ").lower()
        if move == "s":
            print("Staying put. Lets see what happens!")
            break
        print("Here comes", deal(deck, mine) + "!")
        print("That adds up to", worth(mine))
    if worth(mine) > 21:
        print("Ouch, busted! You lose this hand.")
        lost += 1
    else:
        print("The dealer flips over", hidden + ".")
        while worth(house) <= 16:
            print("The dealer takes", deal(deck, house) + ".")
        print("The dealer ends up with", worth(house))
        if worth(house) > 21:
            print("The dealer busted, so you win!")
            won += 1
        elif worth(house) < worth(mine):
            print("Nicely done, you win!")
            won += 1
        elif worth(house) > worth(mine):
            print("The house takes it, you lose.")
            lost += 1
        else:
            print("A push! Nobody wins.")
            pushed += 1
    if input("Care for another hand? (y/n) ").lower() != "y":
        break
print("\nTonight you won", won, "hands, lost", lost, "and tied", str(pushed) + ".")
print("Come back soon!")
