import random

NAMES = {1: "rock", 2: "paper", 3: "scissors"}
wins = losses = ties = 0
while True:
    print("1) Rock  2) Paper  3) Scissors  0) Quit")
    user = int(input("Your pick: "))
    if user == 0:
        break
    computer = random.randint(1, 3)
    print(f"The computer picks {NAMES[computer]}.")
    if user == computer:
        print("It's a tie.")
        ties += 1
    elif (user - computer) % 3 == 1:
        print("You win!")
        wins += 1
    else:
        print("You lose.")
        losses += 1
print(f"Wins: {wins}  Losses: {losses}  Ties: {ties}")
