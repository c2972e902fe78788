import random
def game():
    deck = []
    for s in "CDHS":
        for r in list(range(2, 11)) + ["J", "Q", "K", "A"]:
            deck.append(str(r) + s)
    random.shuffle(deck)
    hand = [deck.pop() for i in range(5)]
    print(hand)
    r = [c[:-1] for c in hand]
    n = [r.count(x) for x in r]
    if len(set(c[-1] for c in hand)) == 1:
        print("flush")
    elif 3 in n or 4 in n:
        print("three of a kind")
    elif n.count(2) == 4:
        print("two pair")
    elif 2 in n:
        print("pair")
    else:
        print("nothing")
game()
while input("again? ") == "y":
    game()
