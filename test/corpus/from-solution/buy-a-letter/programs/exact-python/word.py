import random
word = random.choice(["apple","lemon","melon","peach","banana"])
coins = 10
used = []
won = False
while coins > 0 and not won:
    print("Word:", " ".join(c if c in used else "_" for c in word))
    print("Coins:", coins)
    g = input("Letter or word: ")
    if len(g) > 1:
        if g == word: won = True
        else:
            print("Wrong word.")
            coins -= 3
    elif g in used: print("Already bought.")
    else:
        used.append(g)
        coins -= 2 if g in "aeiou" else 1
        if g in word: print("Found", word.count(g))
        else: print("Not in the word.")
        won = all(c in used for c in word)
if won: print("You win with", max(coins, 0), "coins!")
else: print("Out of coins.")
print("The word was " + word + ".")
