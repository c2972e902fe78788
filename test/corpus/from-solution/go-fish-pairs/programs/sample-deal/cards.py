import random
cards = random.sample([1, 2, 3, 4, 5, 6] * 4, 24)
player, comp, pile = cards[:5], cards[5:10], cards[10:]
turns = 4
while turns > 0:
    player.sort()
    print("hand =", player, "| turns left =", turns)
    x = int(input("choose a card: "))
    if x not in player:
        print("u dont have that card")
        continue
    turns -= 1
    match = [c for c in comp if c == x]
    comp = [c for c in comp if c != x]
    if match:
        print("computer had", len(match), "of them")
        player += match
    else:
        print("go fish, u get", pile[0])
        player.append(pile.pop(0))
player.sort()
pairs = 0
i = 0
while i < len(player) - 1:
    if player[i] == player[i + 1]:
        pairs += 1
        i += 1
    i += 1
print("final hand =", player, "| pairs =", pairs)
