import random

RANKS = "2 3 4 5 6 7 8 9 10 J Q K A".split()


def best(hand):
    ranks = [rank for rank, _ in hand]
    counts = [ranks.count(rank) for rank in RANKS]
    if len({suit for _, suit in hand}) == 1:
        return "flush"
    if max(counts) >= 3:
        return "three of a kind"
    return ["nothing", "pair", "two pair"][counts.count(2)]


print("Five-card hand")
while True:
    deck = [(rank, suit) for suit in "CDHS" for rank in RANKS]
    random.shuffle(deck)
    hand = deck[:5]
    print("Your cards:", " ".join(rank + suit for rank, suit in hand))
    print("You have:", best(hand))
    if input("Deal again (y/n)? ") != "y":
        break
print("Thanks for playing!")
