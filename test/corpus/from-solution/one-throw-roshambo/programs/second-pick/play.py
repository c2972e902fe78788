import random
options = ["rock","paper","scissors"]
def computer():
    return random.choice(options)

p = input("Pick rock paper or scissors: ")
if p in options:
    print("Computer picks", computer())
    c = computer()
    if p == c:
        print("Tie!")
    elif (p,c) in [("rock","scissors"),("paper","rock"),("scissors","paper")]:
        print("You win!")
    else:
        print("You lose!")
else:
    print("Invalid move")
