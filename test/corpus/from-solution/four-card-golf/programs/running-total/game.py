import random
ranks = ["Ace", "2", "3", "4", "5", "6", "7", "8", "9", "10", "Jack", "Queen", "King"]
cards = random.sample([(r, s) for r in ranks for s in ["clubs", "hearts", "spades", "diamonds"]], 7)
def text(c):
    return c[0] + " of " + c[1]
def points(h):
    return sum(0 if r == "King" else min(10, ranks.index(r) + 1) for r, s in h)
mine = cards[:4]
print("Let's play GOLF! Low score is good.")
for n in (1, 2, 3):
    print(f"\nTurn {n} of 3")
    print("You have:", ", ".join(map(text, mine)), f"({points(mine)} pts)")
    new = cards[3 + n]
    print("You pick up the", text(new))
    while True:
        spot = int(input("Where does it go? (0 to skip) "))
        if spot in range(5):
            break
        print("Please type 0, 1, 2, 3 or 4")
    if spot == 0:
        print("You toss it.")
    else:
        print("You get rid of the", text(mine[spot - 1]))
        mine[spot - 1] = new
print("\nAt the end you have:", ", ".join(map(text, mine)))
print("Final score:", points(mine))
if points(mine) < 20:
    print("Nice, under par")
else:
    print("Too bad, not under par")
