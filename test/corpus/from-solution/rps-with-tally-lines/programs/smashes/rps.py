import random

options = ["rock", "paper", "scissors"]
why = {"rock": "Rock smashes scissors!", "paper": "Paper covers rock!", "scissors": "Scissors cuts paper!"}
beats = {"rock": "scissors", "paper": "rock", "scissors": "paper"}
wins = losses = ties = 0
rounds = int(input("How many rounds would you like to play? "))
for r in range(rounds):
    user = input("Enter a choice (rock, paper, scissors): ").lower()
    comp = random.choice(options)
    print(f"\nYou chose {user}, computer chose {comp}.\n")
    if user == comp:
        print(f"Both players selected {user}. It's a tie!")
        ties += 1
    elif beats[user] == comp:
        print(why[user], "You win!")
        wins += 1
    else:
        print(why[comp], "You lose.")
        losses += 1
print("Wins:", wins)
print("Loses:", losses)
print("Ties:", ties)
