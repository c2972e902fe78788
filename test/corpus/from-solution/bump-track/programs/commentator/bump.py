import random
FACES = [1, 2, 3, 4, 5, 6]

def ask():
    while True:
        a = input("One die or two? (1/2) > ").strip()
        if a in ("1", "2"):
            return int(a)
        print("Hmm, I can't roll that many.")

print("Welcome, racers! Get to space 15 exactly.")
print("Land on your rival and they go back to 0. Good luck!")
where = {1: 0, 2: 0}
me = 1
while True:
    rival = 3 - me
    print(f"\nIt's Player {me}'s go. You need {15 - where[me]} more to get home.")
    total = sum(random.choice(FACES) for _ in range(ask()))
    print(f"The dice rattle... it's {total}!")
    if where[me] + total > 15:
        print("Oh no, too much! You don't move.")
    else:
        where[me] += total
        if where[me] == where[rival]:
            where[rival] = 0
            print("Ouch! A bump! Back to the beginning for your rival.")
    print(f"Standings: Player 1 at {where[1]} and Player 2 at {where[2]}")
    if where[me] == 15:
        print(f"Player {me} has won the race! Thanks for playing.")
        break
    if where[1] != where[2]:
        print(f"Player {max(where, key=where.get)} is in the lead.")
    me = rival
