import random
ranks = "Ace 2 3 4 5 6 7 8 9 10 Jack Queen King".split()
deck = [(r, s) for s in ["Clubs","Diamonds","Hearts","Spades"] for r in ranks]
right = 0
for i in range(int(input("How many rounds? "))):
    g = input("High or low (h/l)? ")
    total = 0
    for r, s in random.sample(deck, 4):
        print(r, "of", s)
        total += ranks.index(r) + 1
    print("Sum:", total)
    if (g == "h" and total > 28) or (g == "l" and total <= 28):
        print("You were right.")
        right += 1
    else:
        print("You were wrong.")
print("Right guesses:", right)
