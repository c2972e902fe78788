from random import sample
WORDS = ("tree", "state", "rose", "test", "store")
def play(w):
    good, bad = set(), set()
    while len(bad) < 5:
        print("".join(c if c in good else "*" for c in w), "  (misses left: %d)" % (5 - len(bad)))
        c = input("> ")
        if c in good | bad:
            print("Duplicate guess, no penalty.")
        elif c in w:
            good.add(c)
            print("Found it!")
        else:
            bad.add(c)
            print("Not there. %d misses left." % (5 - len(bad)))
        if good == set(w):
            return True
    return False
print("Hangman - type one letter at a time")
w = sample(WORDS, 1)[0]
if play(w):
    print("Congrats, you guessed " + w + "!")
else:
    print("Too bad, my word was " + w + ".")
