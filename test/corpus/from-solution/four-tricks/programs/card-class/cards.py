import random

class Card:
    def __init__(self, rank, suit):
        self.rank = rank
        self.suit = suit
    def __str__(self):
        return str(self.rank) + self.suit
    def beats(self, other):
        if self.rank == other.rank:
            return "CDHS".index(self.suit) > "CDHS".index(other.suit)
        return self.rank > other.rank

print("~~~ FOUR TRICKS ~~~")
dealt = random.sample([Card(r, s) for s in "CDHS" for r in range(2, 10)], 8)
mine, cpu = dealt[::2], dealt[1::2]
p = c = 0
for n in range(1, 5):
    print("\n--- Trick", n, "---")
    theirs = random.choice(cpu)
    cpu.remove(theirs)
    print("The CPU puts down", theirs)
    for i in range(len(mine)):
        print(f"  [{i + 1}] {mine[i]}")
    while True:
        k = int(input("Pick a card: "))
        if 0 < k <= len(mine):
            break
        print("You dont have that many cards!")
    card = mine.pop(k - 1)
    if card.beats(theirs):
        p += 1
        print(f"Your {card} wins the trick")
    else:
        c += 1
        print(f"Your {card} loses the trick")
    print("Score: You", p, "- CPU", c)
if p == c:
    print("Tie game.")
elif p > c:
    print("Congrats, you won the game!")
else:
    print("The CPU won the game.")
