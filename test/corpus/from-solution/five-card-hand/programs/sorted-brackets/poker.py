import random
from collections import Counter
names = {11: "J", 12: "Q", 13: "K", 14: "A"}
print("$$$ MINI POKER $$$")
played = 0
go = "y"
while go.lower() == "y":
    played += 1
    cards = sorted(random.sample([(v, s) for v in range(2, 15) for s in "SHDC"], 5))
    print("\nShuffeling...")
    print(" ".join(f"[{names.get(v, v)}{s}]" for v, s in cards))
    top = Counter(v for v, s in cards).most_common()
    if all(s == cards[0][1] for v, s in cards):
        print("WOW a flush!!!")
    elif top[0][1] > 2:
        print("Nice, three of a kind!")
    elif top[1][1] == 2:
        print("You got two pair!")
    elif top[0][1] == 2:
        print("You got a pair.")
    else:
        print("Sorry, nothing this time")
    go = input("Want another hand? ")
print("You played", played, "hands")
