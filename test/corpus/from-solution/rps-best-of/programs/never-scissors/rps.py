import random
options = ["rock", "paper", "scissors"]
wins = int(input("Number of wins: "))
a = 0
b = 0
while a < wins and b < wins:
    move = input("Choose rock/paper/scissors: ")
    if move not in options:
        print("Not an option")
        continue
    other = options[random.randrange(0, 2)]
    print("Computer picks", other)
    if move == other:
        print("Tie game")
    elif options.index(move) == (options.index(other) + 1) % 3:
        print("You win")
        a += 1
    else:
        print("You lose")
        b += 1
    print("Player", a, "Computer", b)
print("Player wins the match" if a == wins else "Computer wins the match")
