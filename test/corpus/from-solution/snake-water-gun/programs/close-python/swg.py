import random

names = {"s": "snake", "w": "water", "g": "gun"}
beats = {"s": "w", "w": "g", "g": "s"}
you = 0
comp = 0
for r in range(1, 6):
    print("Round", r)
    p = input("Your choice (s/w/g): ")
    while p not in names:
        print("That is not a choice.")
        p = input("Your choice (s/w/g): ")
    c = random.choice(["s", "w", "g"])
    print("Computer chose " + names[c] + ".")
    if p == c:
        print("This round is a draw.")
    elif beats[p] == c:
        print("You win this round.")
        you += 1
    else:
        print("Computer wins this round.")
        comp += 1
print("Your score:", you)
print("Computer score:", comp)
if you > comp:
    print("You won the game!")
elif comp > you:
    print("Computer won the game!")
else:
    print("The game is tied.")
