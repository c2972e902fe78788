from random import sample

secret = sample(["stone", "train", "apple", "planet", "banana", "letter"], 1)[0]
hits = ""
misses = ""
print("lets play hangman")
while len(misses) < 6 and len(hits) < len(set(secret)):
    for ch in secret:
        print(ch if ch in hits else "_", end=" ")
    print()
    x = input("(" + str(6 - len(misses)) + " lives) letter: ")
    if x in hits or x in misses:
        print("you said that one before")
    elif secret.count(x) > 0:
        hits += x
        print("nice, it appears", secret.count(x), "time(s)")
    else:
        misses += x
        print("nope")
    print()
print("the word: " + secret)
print("you lost, sorry" if len(misses) == 6 else "you won, well done")
