import random
deck = [[r, s] for r in "2 3 4 5 6 7 8 9 10 J Q K A".split() for s in "CDHS"]
more = "y"
while more != "n":
    random.shuffle(deck)
    vals = [c[0] for c in deck[:5]]
    suits = [c[1] for c in deck[:5]]
    print("Hand:", ", ".join(c[0] + c[1] for c in deck[:5]))
    pairs = 0
    for v in vals:
        if vals.count(v) == 2:
            pairs += 1
    if max(suits.count(s) for s in suits) >= 4:
        print("That is a flush")
    elif max(vals.count(v) for v in vals) >= 3:
        print("That is three of a kind")
    elif pairs >= 2:
        print("That is two pair")
    elif pairs == 1:
        print("That is a pair")
    else:
        print("That is nothing")
    more = input("New hand? (y/n): ")
