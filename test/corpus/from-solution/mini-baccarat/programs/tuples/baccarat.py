import random
suits = ["Hearts", "Diamonds", "Clubs", "Spades"]
ranks = {"2": 2, "3": 3, "4": 4, "5": 5, "6": 6, "7": 7, "8": 8, "9": 9, "10": 0, "Jack": 0, "Queen": 0, "King": 0, "Ace": 1}

def score(hand):
    return sum(ranks[r] for r, s in hand) % 10

money = 100
for n in range(1, 6):
    print(f"\n=== Round {n} ===")
    pick = input("Who do you bet on? (p or b) ")
    deck = [(r, s) for s in suits for r in ranks]
    random.shuffle(deck)
    p = [deck.pop(), deck.pop()]
    b = [deck.pop(), deck.pop()]
    if score(p) < 8 and score(b) < 8:
        for hand in (p, b):
            if score(hand) <= 5:
                hand.append(deck.pop())
    print("Player has", " and ".join(r + " of " + s for r, s in p), "for", score(p))
    print("Banker has", " and ".join(r + " of " + s for r, s in b), "for", score(b))
    if score(p) == score(b):
        print("Tie! You keep your bet.")
    else:
        winner = "Player" if score(p) > score(b) else "Banker"
        print(winner, "wins!")
        if pick == winner[0].lower():
            print("Good call.")
            money += 10
        else:
            print("Bad luck.")
            money -= 10
    print("You have", money, "chips")
print("Final chips:", money)
