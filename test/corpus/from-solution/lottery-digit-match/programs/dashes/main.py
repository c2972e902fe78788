from random import choices

draw = choices("0123456789", k=5)
guess = []
for spot in range(1, 6):
    g = int(input("Digit %d? " % spot))
    while g not in range(10):
        g = int(input("Not valid (0-9). Digit %d? " % spot))
    guess.append(str(g))

hits = [i + 1 for i in range(5) if draw[i] == guess[i]]
print("hits", hits)  # take out later
print("Draw " + "-".join(draw) + " | You " + "-".join(guess))
print(len(hits), "digit(s) matched")
if draw == guess:
    print("Grand prize!")
else:
    print("No prize this time")
