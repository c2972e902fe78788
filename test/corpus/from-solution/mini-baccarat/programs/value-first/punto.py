import random

def new_deck():
    d = []
    for suit in ["clubs", "diamonds", "hearts", "spades"]:
        for i, face in enumerate("ace 2 3 4 5 6 7 8 9 10 jack queen king".split()):
            d.append({"name": face + " of " + suit, "pts": i + 1 if i < 9 else 0})
    random.shuffle(d)
    return d

def val(h):
    return int(str(sum(c["pts"] for c in h))[-1])

def main():
    chips = 100
    for r in range(5):
        bet = ""
        while bet not in ("p", "b"):
            bet = input("You hold %d chips. Back p or b? " % chips)
        d = new_deck()
        hands = {"player": [d.pop(0), d.pop(0)], "banker": [d.pop(0), d.pop(0)]}
        natural = any(val(h) in (8, 9) for h in hands.values())
        for who, h in hands.items():
            if not natural and val(h) <= 5:
                h.append(d.pop(0))
            print("The %s scores %d with %s" % (who, val(h), ", ".join(c["name"] for c in h)))
        if val(hands["player"]) == val(hands["banker"]):
            print("That's a tie, so you still have %d chips." % chips)
        else:
            best = max(hands, key=lambda w: val(hands[w]))
            chips += 10 if best[0] == bet else -10
            print("The %s wins, so you now have %d chips." % (best, chips))
    print("All done. You walk away with %d chips." % chips)

main()
