from random import randrange
h = {"Player": 50, "Monster": 40}
def strike(who, target, n):
    h[target] -= n
    print(who, "attacks:", n, "damage")
move = 0
while min(h.values()) > 0:
    for k in h: print(k, "health =", h[k])
    move = int(input("1 - Attack\n2 - Heal\n3 - Flee\n"))
    if move == 3: break
    if move == 1: strike("Player", "Monster", randrange(6, 13))
    else: h["Player"] = min(h["Player"] + 10, 50)
    if h["Monster"] > 0: strike("Monster", "Player", randrange(4, 11))
print("You fled" if move == 3 else "You won" if h["Player"] > 0 else "You died")
print("Total damage you dealt:", 40 - h["Monster"])
