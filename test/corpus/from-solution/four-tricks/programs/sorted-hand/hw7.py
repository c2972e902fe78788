from random import randint
deck = []
for s in ['C', 'D', 'H', 'S']:
    for r in range(2, 10):
        deck.append(str(r) + s)
def deal():
    return [deck.pop(randint(0, len(deck) - 1)) for _ in range(4)]
comp = deal()
you = sorted(deal())
wins = 0
losses = 0
while len(you) > 0:
    print("you are holding", ", ".join(str(i) + "=" + x for i, x in enumerate(you, 1)))
    c = comp.pop(randint(0, len(comp) - 1))
    print("computer leads with " + c)
    n = int(input("card number> "))
    while n > len(you) or n < 1:
        n = int(input("invalid, try agian> "))
    y = you.pop(n - 1)
    print("you answer with " + y)
    if y > c:
        print("trick goes to you")
        wins += 1
    else:
        print("trick goes to computer")
        losses += 1
    print()
print("you took", wins, "and the computer took", losses)
if wins > losses: print("you win")
if wins < losses: print("you lose")
if wins == losses: print("draw")
