import random
ranks = ["Ace","2","3","4","5","6","7","8","9","10","Jack","Queen","King"]
deck = [(r,s) for s in ["Clubs","Diamonds","Hearts","Spades"] for r in ranks]
random.shuffle(deck)
total = 0
for n in range(1,4):
    print("Round", n)
    pot = 0
    seen = []
    while True:
        r, s = deck.pop()
        print("Card:", r, "of", s)
        if r in seen:
            print("A pair! The pot is lost.")
            break
        seen.append(r)
        pot += min(ranks.index(r)+1, 10)
        print("Pot:", pot)
        if input("Draw or bank (d/b)? ").lower() == "b":
            total += pot
            break
    print("Total:", total)
if total >= 40: print("You win!")
else: print("You lose.")
