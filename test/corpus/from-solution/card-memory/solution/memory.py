import random

TURNS = 12
deck = ["J", "J", "Q", "Q", "K", "K"]
random.shuffle(deck)
matched = [False] * 6
turn = pairs = 0

print("Welcome to Card Memory!")
while turn < TURNS and pairs < 3:
    turn += 1
    print(f"Turn {turn}")
    print(" ".join(c if m else "*" for c, m in zip(deck, matched)))
    a = int(input("First position: ")) - 1
    b = int(input("Second position: ")) - 1
    if a == b or matched[a] or matched[b]:
        print("You must pick two different face-down cards.")
        continue
    print(f"You turned over {deck[a]} and {deck[b]}.")
    if deck[a] == deck[b]:
        print("A match!")
        matched[a] = matched[b] = True
        pairs += 1
    else:
        print("No match.")

if pairs == 3:
    print(f"You win! Turns used: {turn}")
else:
    print(f"You lose. Pairs found: {pairs}")
print("The cards were:", " ".join(deck))
print("Thanks for playing.")
