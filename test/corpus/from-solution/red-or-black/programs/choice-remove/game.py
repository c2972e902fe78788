import random
suits = {"hearts": "r", "diamonds": "r", "spades": "b", "clubs": "b"}
cards = [[r, s] for r in "A 2 3 4 5 6 7 8 9 10 J Q K".split() for s in suits]
score = 0
while len(cards) > 42:
    print(len(cards), "cards in the deck")
    ans = input("guess r/b: ").lower()
    if ans not in ["r", "b"]:
        print("invalid guess")
        continue
    c = random.choice(cards)
    cards.remove(c)
    print(c[0], "of", c[1])
    if suits[c[1]] == ans:
        score = score + 1
        print("correct, your score is", score)
    else:
        print("incorrect, your score is", score)
print("game over, total score", score)
