import random
choices = ["rock", "paper", "scissors", "lizard", "spock"]
won = lost = tied = 0
go = "y"
while go == "y":
    p = input("Pick one: ")
    if p not in choices:
        print("You cant pick that")
        continue
    c = random.choice(choices)
    print("The computer chose", c)
    if p == c:
        print("Its a draw")
        tied += 1
    elif (p == "rock" and c in ("scissors", "lizard") or p == "paper" and c in ("rock", "spock")
          or p == "scissors" and c in ("paper", "lizard") or p == "lizard" and c == "spock"
          or p == "spock" and c in ("rock", "scissors")):
        print("You won this one")
        won += 1
    else:
        print("You lost this one")
        lost += 1
    print("Won", won, "Lost", lost, "Tied", tied)
    go = input("One more? (y/n) ")
