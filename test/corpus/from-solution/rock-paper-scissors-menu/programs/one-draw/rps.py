import random
options = ["rock", "paper", "scissors"]
comp = random.randint(0, 2)
wins = losses = ties = 0
while True:
    user = int(input("1 rock, 2 paper, 3 scissors, 0 quit --> ")) - 1
    if user < 0:
        break
    print("Computer chose " + options[comp])
    if user == comp:
        print("Tie!")
        ties =+ 1
    elif options[user - 1] == options[comp]:
        print("You win!")
        wins += 1
    else:
        print("You lose!")
        losses += 1
print("wins:", wins, "losses:", losses, "ties:", ties)
