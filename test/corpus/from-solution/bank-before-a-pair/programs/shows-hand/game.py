import random
class Card:
    def __init__(self, n, suit):
        self.n = n
        self.value = n if n < 11 else 10
        self.name = {1:"Ace",11:"Jack",12:"Queen",13:"King"}.get(n, str(n)) + " of " + suit
cards = [Card(n, s) for s in ("Clubs","Diamonds","Hearts","Spades") for n in range(1,14)]
print("$$$ BANK IT $$$\nGet 40 points in 3 rounds. Dont draw a pair!\nShuffeling...")
random.shuffle(cards)
score = 0
for word in ["1st","2nd","3rd"]:
    print("\n" + word + " round")
    hand = []
    while True:
        c = cards.pop(0)
        print("You drew the " + c.name + ".")
        if c.n in [h.n for h in hand]:
            print("Uh oh thats a pair, you get nothing this round.")
            break
        hand.append(c)
        pts = sum(h.value for h in hand)
        print("Your hand:", ", ".join(h.name for h in hand))
        print("Thats worth", pts)
        print("  d) draw another\n  b) bank it")
        if input("> ") in ("b","B"):
            score += pts
            print("Banked", pts, "points.")
            break
    print("Score so far:", score)
print("\nFinal score:", score)
print("You made it, congradulations!" if score > 39 else "Better luck next time.")
