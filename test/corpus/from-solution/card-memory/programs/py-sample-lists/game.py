import random
cards = random.sample("JQKJQK", 6)
shown = ["?"] * 6
print("MEMORY - find the 3 pairs in 12 turns")
for t in range(1, 13):
    print("\nturn", t, "of 12")
    print(shown)
    x = int(input("card 1? "))
    y = int(input("card 2? "))
    if x == y:
        print("thats the same card twice")
    elif shown[x-1] != "?" or shown[y-1] != "?":
        print("you already matched that one")
    else:
        print("card", x, "is", cards[x-1])
        print("card", y, "is", cards[y-1])
        if cards[x-1] == cards[y-1]:
            shown[x-1] = shown[y-1] = cards[x-1]
            print("pair!!")
        else:
            print("not a pair")
    if "?" not in shown:
        print("you won in", t, "turns")
        break
else:
    print("you lost, you got", (6 - shown.count("?")) // 2, "pairs")
print(cards)
