import random
S = ("cherry", "lemon", "bell", "star")
coins = 10
go = "y"
while go in ("y", "Y"):
    coins -= 3
    print("paid 3,", coins, "left. spinning...")
    reels = random.choices(S, k=3)
    print(reels)
    w = input("respin? 1, 2, 3 or 0 for no: ")
    if w != "0":
        reels[int(w) - 1] = random.choices(S)[0]
        print(reels)
    kinds = len(set(reels))
    coins += {1: 9, 2: 2, 3: 0}[kinds]
    print({1: "triple! won 9", 2: "pair, won 2", 3: "no match"}[kinds])
    print("credits =", coins)
    if coins >= 3:
        go = input("again? ")
    else:
        print("not enough to play")
        go = "n"
print("final credits =", coins)
