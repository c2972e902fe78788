from random import choice

DECK = [(r, s) for r in ["Ace", *map(str, range(2, 11)), "Jack", "Queen", "King"]
        for s in ["Clubs", "Diamonds", "Hearts", "Spades"]]

def get_trials():
    while True:
        try:
            n = int(input("Number of experiments: "))
            if 1 <= n <= 5:
                return n
        except ValueError:
            pass
        print("Sorry, I can't do that many.")

def trial():
    first = {}
    picks = 0
    while len(first) != 4:
        rank, suit = choice(DECK)
        picks += 1
        first.setdefault(suit, f"{rank} of {suit}")
    print("Collected: " + ", ".join(first.values()))
    print(f"Needed {picks} picks")
    return picks

results = [trial() for _ in range(get_trials())]
print(f"On average you needed {sum(results) / len(results):.2f} picks")
print(f"Luckiest trial: {min(results)}")
