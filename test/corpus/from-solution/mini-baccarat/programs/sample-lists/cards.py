import random

DECK = [r + s for r in "A 2 3 4 5 6 7 8 9 10 J Q K".split() for s in "SHDC"]

def worth(cards):
    t = 0
    for c in cards:
        if c[0] == "A":
            t += 1
        elif c[0] in "23456789":
            t += int(c[0])
    return t % 10

chips = 100
print("You start with 100 chips.")
for game in range(5):
    side = input("(p)layer or (b)anker: ").lower()
    six = random.sample(DECK, 6)
    player, banker, rest = six[:2], six[2:4], six[4:]
    if worth(player) >= 8 or worth(banker) >= 8:
        print("A natural! No more cards.")
    else:
        if worth(player) < 6:
            print("Player draws a third card")
            player.append(rest.pop(0))
        if worth(banker) < 6:
            print("Banker draws a third card")
            banker.append(rest.pop(0))
    print("Player:", player, "->", worth(player))
    print("Banker:", banker, "->", worth(banker))
    diff = worth(player) - worth(banker)
    if diff > 0:
        print("Player wins")
        chips += 10 if side == "p" else -10
    elif diff < 0:
        print("Banker wins")
        chips += 10 if side == "b" else -10
    else:
        print("Tie")
    print("Chips:", chips)
print("After 5 rounds you have", chips, "chips")
