from random import choice
deck = []
for s in ["♠", "♥", "♦", "♣"]:
    for r in "A 2 3 4 5 6 7 8 9 10 J Q K".split():
        deck.append(r + s)
def draw():
    c = choice(deck)
    deck.remove(c)
    return c
hand = [draw(), draw(), draw(), draw()]
turns = 0
while turns < 3:
    print("your hand", hand)
    c = draw()
    print("you got", c)
    a = input("which one to replace? 0 for none ")
    while a not in ["0", "1", "2", "3", "4"]:
        print("invalid")
        a = input("which one to replace? 0 for none ")
    if a != "0":
        hand[int(a) - 1] = c
    turns += 1
t = 0
for c in hand:
    if c[0] == "A":
        t += 1
    elif c[0] in "JQ":
        t += 10
    elif c[0] != "K":
        t += int(c[:-1])
print("your hand", hand)
if t >= 20:
    print("not under par, your score was", t)
else:
    print("under par!! your score was", t)
