import random
pond = [1, 2, 3, 4, 5, 6] * 4

def take():
    card = random.choice(pond)
    pond.remove(card)
    return card

mine = []
theirs = []
for i in range(5):
    mine.append(take())
for i in range(5):
    theirs.append(take())
print("Hi, I'm Fishbot. Let's play cards!")
for i in range(4):
    mine.sort()
    print("You have", ", ".join(str(c) for c in mine))
    while True:
        ask = int(input("What do you want from me? "))
        if ask in mine:
            break
        print(f"You can't ask for {ask}s, you have none yourself.")
    print(f'You: "Got any {ask}s?"')
    n = 0
    while ask in theirs:
        theirs.remove(ask)
        mine.append(ask)
        n += 1
    if n > 0:
        print(f'Fishbot: "Darn, I have {n}. Here you go."')
    else:
        print('Fishbot: "Go fish!"')
        new = take()
        mine.append(new)
        print(f"You reach in the pond and pull out a {new}.")
mine.sort()
pairs = 0
for c in set(mine):
    pairs += mine.count(c) // 2
print("At the end you have", ", ".join(str(c) for c in mine))
print(f"You made {pairs} pairs. Good game!")
