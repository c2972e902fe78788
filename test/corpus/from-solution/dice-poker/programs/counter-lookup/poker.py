import random
from collections import Counter

FACES = [1, 2, 3, 4, 5, 6]
NAMES = {(5,): "Five of a kind", (1, 4): "Four of a kind", (2, 3): "Full house",
         (1, 1, 3): "Three of a kind", (1, 2, 2): "Two pair", (1, 1, 1, 2): "One pair"}

print("Let's play dice poker")
dice = random.choices(FACES, k=5)
print("Roll:", dice)
picks = input("Reroll which? ").split()
while picks != ["0"] and not set(picks) <= set("12345"):
    print("Oops, invalid positions")
    picks = input("Reroll which? ").split()
if picks == ["0"]:
    print("Keeping them all")
else:
    print("Rerolling", len(picks), "dice...")
    dice = [random.choice(FACES) if str(i + 1) in picks else d for i, d in enumerate(dice)]
print("Final:", dice)
if sorted(dice) in (FACES[:5], FACES[1:]):
    print("You have: Straight")
else:
    print("You have:", NAMES.get(tuple(sorted(Counter(dice).values())), "Nothing"))
