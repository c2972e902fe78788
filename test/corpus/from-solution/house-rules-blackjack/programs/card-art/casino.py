import random

DECK = [11, 2, 3, 4, 5, 6, 7, 8, 9, 10, 10, 10, 10]

def points(hand):
    t = sum(hand)
    for c in hand:
        if c == 11 and t > 21:
            t = t - 10
    return t

def draw(hand):
    print("┌────┐" * len(hand))
    print("".join("│ " + str(c).ljust(2) + " │" for c in hand))
    print("└────┘" * len(hand))

print("♠ ♥ ♣ ♦  LUCKY DUCK CASINO  ♦ ♣ ♥ ♠")
while True:
    you = random.choices(DECK, k=2)
    house = random.choices(DECK, k=2)
    print("\nDEALER SHOWS")
    draw([house[0], "?"])
    print("YOUR HAND  (%d points)" % points(you))
    draw(you)
    while points(you) < 21 and input("One more card ? [y/n]\n> ").lower() == "y":
        you += [random.choice(DECK)]
        print("YOUR HAND  (%d points)" % points(you))
        draw(you)
    while points(you) <= 21 and points(house) < 17:
        house += [random.choice(DECK)]
    a, b = points(you), points(house)
    print("\n........ SHOWDOWN ........")
    print("DEALERS HAND  (%d points)" % b)
    draw(house)
    print("YOUR HAND  (%d points)" % a)
    draw(you)
    if a > 21: print("💥 Bust , you lost")
    elif b > 21: print("💰 Dealer busts , you won")
    elif a > b: print("💰 You won")
    elif a < b: print("💸 You lost")
    else: print("🤝 Push , its a draw")
    if input("New game ? [y/n]\n> ").lower() != "y":
        break
print("Come back soon 🦆")
