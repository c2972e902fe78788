import random
word = random.choice(["tree", "state", "rose", "test", "store"])
shown = ["*"] * len(word)
used = []
left = 5
while left > 0 and "*" in shown:
    print("Word: " + "".join(shown))
    g = input("Guess a letter: ")
    if g in used:
        print("Already guessed.")
    elif g in word:
        print("Good guess.")
        for i in range(len(word)):
            if word[i] == g:
                shown[i] = g
    else:
        left -= 1
        print("Not in the word. Misses left:", left)
    used.append(g)
if left > 0:
    print("You win! The word was", word)
else:
    print("You lose. The word was", word)
