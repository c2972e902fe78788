import random
vals = {'Ace':1,'Jack':11,'Queen':12,'King':13}
for x in range(2,11): vals[str(x)] = x
def new_deck():
    d = []
    for s in ('Spades','Hearts','Clubs','Diamonds'):
        for r in vals: d.append([r,s])
    random.shuffle(d)
    return d
print("Hi! Lets play cards.")
n = int(input("how many hands do you want? "))
score = 0
while n > 0:
    pick = input("your call, h/l >> ").lower()
    deck = new_deck()
    hand = [deck.pop() for _ in range(4)]
    for c in hand: print(f" * {c[0]} of {c[1]} (worth {vals[c[0]]})")
    t = sum(vals[c[0]] for c in hand)
    answer = 'l' if t <= 28 else 'h'
    if pick == answer:
        score += 1
        print("You win! The sum was", t)
    else: print("You lose! The sum was", t)
    n -= 1
print("Game over. Hands won:", score)
