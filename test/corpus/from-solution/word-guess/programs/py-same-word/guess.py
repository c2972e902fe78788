import random
W = {"tiger": "animal", "turtle": "animal", "mango": "fruit", "banana": "fruit", "piano": "instrument", "trumpet": "instrument"}
s = random.choice(list(W))
won = n = 0
while True:
    n += 1
    print("The word is", len(s), "letters long")
    for t in range(1, 5):
        if input("Guess it: ").lower() == s:
            print("You won in", t, "guesses")
            won += 1
            break
        if t == 4:
            print("You lost, it was", s)
        else:
            print("No.", 4 - t, "guesses left")
            print(["Category: " + W[s], "First letter: " + s[0], "Last letter: " + s[-1]][t - 1])
    if input("Replay? ") != "y":
        break
print("Won", won, "out of", n)
