import random
animals = ["cat", "goat", "toad", "otter", "rat"]
random.shuffle(animals)
secret = animals[0]
board = ["_"] * len(secret)
bad = []
print("I'm thinking of an animal with", len(secret), "letters.")
while "_" in board and len(bad) < 5:
    print(board)
    l = input("Letter? ")
    if l in secret:
        for i in range(len(secret)):
            if secret[i] == l:
                board[i] = l
        print("Found one!")
    else:
        bad.append(l)
        print("Nope. Wrong so far:", bad)
if "_" in board:
    print("Game over :( it was", secret)
else:
    print("You did it :) it was", secret)
