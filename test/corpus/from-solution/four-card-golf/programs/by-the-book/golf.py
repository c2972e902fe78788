import random
values = {"A": 1, "2": 2, "3": 3, "4": 4, "5": 5, "6": 6, "7": 7, "8": 8, "9": 9, "10": 10, "J": 10, "Q": 10, "K": 0}
deck = [r + s for s in "CDHS" for r in values]
random.shuffle(deck)
hand = [deck.pop() for i in range(4)]
for turn in range(3):
    print("Hand:", *hand)
    card = deck.pop()
    print("You drew", card)
    p = int(input("Replace which card (0 for none)? "))
    while p < 0 or p > 4:
        print("Invalid position.")
        p = int(input("Replace which card (0 for none)? "))
    if p != 0:
        hand[p - 1] = card
print("Final hand:", *hand)
score = sum(values[c[:-1]] for c in hand)
print("Score:", score)
print("Under par!" if score < 20 else "Not under par.")
