import random
deck = [r + s for r in "A 2 3 4 5 6 7 8 9 10 J Q K".split() for s in "SHDC"]
random.shuffle(deck)
hand = [deck.pop() for i in range(4)]
top = deck.pop()
for turn in range(1, 11):
    print("Top card:", top)
    print("Your hand:", *hand)
    m = int(input("Move (0 to draw): "))
    if m == 0:
        hand.append(deck.pop())
        print("You draw " + hand[-1] + ".")
    elif m > len(hand):
        print("There is no such card.")
    elif hand[m - 1][0] in (top[0], "8") or hand[m - 1][-1] == top[-1]:
        top = hand.pop(m - 1)
        print("You play " + top + ".")
    else:
        print("That card does not match.")
    if not hand:
        print("You win in", turn, "turns!")
        break
else:
    print("Out of turns. Cards left:", len(hand))
